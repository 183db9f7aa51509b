"""Reading a text file that an owner brought."""

from pathlib import Path

from bela.engine.errors import AppError


def read_text(path: Path, max_megabytes: int, mend: str = "save it as UTF-8") -> str:
    try:
        if path.stat().st_size > max_megabytes << 20:
            raise AppError(f"{path}: the file is larger than the limit of {max_megabytes} MB")
        text = path.read_text("utf-8-sig")
    except OSError as fault:
        raise AppError(f"{path}: {fault.strerror}; check the path") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise AppError(f"{path}: this is not UTF-8 text; {mend}")
    return text
