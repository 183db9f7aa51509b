"""General language, as data: one TOML file a language, named after its code."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

DEFAULT = "en"


@cache
def languages() -> dict[str, dict[str, Any]]:
    """Each language's tables, by code, the default first."""
    paths = sorted(Path(__file__).parent.glob("*.toml"), key=lambda path: (path.stem != DEFAULT, path.name))
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in paths}


def say(language: str, key: str, /, **values: object) -> str:
    """One of the bot's own replies. A language that lacks it falls back to the default one."""
    return _template(language, key).format_map(values)


@lru_cache(4096)
def _template(language: str, key: str) -> str:
    known = languages()
    return str(known.get(language, {}).get("replies", {}).get(key) or known[DEFAULT]["replies"][key])
