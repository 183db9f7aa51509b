"""An app written in Python."""

import sys
import traceback
from pathlib import Path
from types import ModuleType

from bela.engine.app import App
from bela.engine.errors import AppError

from ..files import read_text

_our_modules: set[str] = set()


def run_module(path: Path) -> App:
    """Run the file as a module, with its folder importable, and find its `App`."""
    source, file = read_text(path, max_megabytes=16), path.absolute()
    if str(file.parent) not in sys.path:
        sys.path.insert(0, str(file.parent))
    module = _new_module(file)
    try:
        exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise AppError(_explain(error, file)) from None
    if isinstance(named := getattr(module, "app", None), App):
        return named
    apps = {value for value in vars(module).values() if isinstance(value, App)}
    if len(apps) != 1:
        raise AppError(f'{path}: found {len(apps) or "no"} App objects; declare the one to use as app = App("name")')
    return apps.pop()


def _new_module(file: Path) -> ModuleType:
    """It takes the file's name where that is free, so that a neighbour's `from app import app` gets the same app."""
    taken = file.stem in sys.stdlib_module_names or (file.stem in sys.modules and file.stem not in _our_modules)
    module = ModuleType(f"_bela_app_{file.stem}" if taken else file.stem)
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    _our_modules.add(module.__name__)
    return module


def _explain(error: BaseException, file: Path) -> str:
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {error.msg}"
    if isinstance(error, AppError) and str(error).startswith(str(file.parent)):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if Path(f.filename).is_relative_to(file.parent) and "site-packages" not in f.filename]
    own = [frame for frame in own if frame.filename == str(file) or not _is_bela(frame.filename)]
    place = f"{own[-1].filename}:{own[-1].lineno}" if own else str(file)
    return f"{place}: {error}" if isinstance(error, AppError) else f"{place}: {type(error).__name__}: {error}"


def _is_bela(filename: str) -> bool:
    return any(name.startswith("bela.") and getattr(m, "__file__", "") == filename for name, m in sys.modules.items())
