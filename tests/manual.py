"""The examples of the README and of docs/, as tests take them: by page and language, and run in a reader's folder."""

import asyncio
import os
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, language):
    return [text for named, text in FENCED.findall(text_of(page)) if named == language]


def block(page, words):
    """The page's first example that has these words."""
    found = [text for _, text in FENCED.findall(text_of(page)) if words in text]
    assert found, f"{PAGES[page].name} has no example with {words!r}"
    return found[0]


def turns(text):
    """Each `> message` of a printed conversation, with the reply under it, if one is printed."""
    return [(said, reply.strip()) for said, reply in re.findall(r"^> (.*)\n((?:[^>].*\n)*)", text, re.MULTILINE)]


async def shell(script, folder, status=0, **variables):
    """What the lines print. They stop at the first that fails."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("BELA_")}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    pipes = {"stdin": asyncio.subprocess.DEVNULL, "stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(
        "bash", "-ec", script, cwd=folder, env=clean | {"PATH": path} | variables, **pipes
    )
    output, errors = (part.decode() for part in await process.communicate())
    assert process.returncode == status and "Traceback" not in errors, (script, output, errors)
    return output
