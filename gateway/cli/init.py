import json
import os
import re
import shlex
from pathlib import Path

import click

STARTER = Path(__file__).parent.parent / "starter"
FILES = {
    "app.py": "app.py",
    "conversations.jsonl": "conversations.jsonl",
    "test_app.py": "test_app.txt",
    ".env": "env.txt",
    ".gitignore": "gitignore.txt",
}
"""Each file to make, and its model."""
NEXT = """
Next, talk to it, and try "sell 2 rice":
  bela chat {app}

Then put it on Telegram: set BELA_TELEGRAM_TOKEN in {env}, and run
  bela serve {app}
Write to your bot. It tells you your address, which you enrol:
  bela staff add {app} "Your Name" manager telegram:YOUR_ID"""


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def init(folder: Path) -> None:
    """Make a starter app that runs as it is. No file is ever overwritten.

    \b
    Example:
      bela init shop
    """
    if (folder / "app.py").exists():
        raise click.UsageError(f"{folder / 'app.py'} already exists, and is left as it is; choose another folder")
    name = "-".join(re.findall(r"\w+", folder.resolve().name))[:64] or "starter"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file, model in FILES.items():
            text = (STARTER / model).read_text("utf-8").replace('"starter"', json.dumps(name, ensure_ascii=False))
            click.echo(f"{'Made' if _create(folder / file, text) else 'Kept your'} {folder / file}")
    except OSError as error:
        raise click.UsageError(f"cannot write {error.filename}: {error.strerror}") from None
    click.echo(NEXT.format(app=shlex.quote(str(folder / "app.py")), env=folder / ".env"))


def _create(path: Path, text: str) -> bool:
    mode = 0o600 if path.name == ".env" else 0o666  # it will hold secrets
    try:
        with open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
