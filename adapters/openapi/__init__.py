"""An app file to review, drafted from an OpenAPI 3.0 or 3.1 document."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from bela.engine.calls import Json
from bela.engine.errors import AppError

from .document import Unmappable, read_document
from .entities import Collection, collection_of
from .tools import tool_of

__all__ = ["Draft", "draft_app"]

HEADER = """\
# Drafted from an OpenAPI document. Before staff use it:
# - remove the tools that they should not have, and give the others roles
# - reword the utterances as they would really type them
"""


class Draft(NamedTuple):
    text: str
    unmapped: list[str]
    """What was left out, each with the reason."""


def draft_app(file_or_url: str | Path) -> Draft:
    """List endpoints become entities and operations become tools. Credentials are read from the environment."""
    document = read_document(str(file_or_url))
    unmapped: list[str] = []
    operations = document.operations(unmapped)
    collections: dict[str, Collection] = {}
    for operation in sorted(operations, key=lambda operation: operation.path.count("/")):
        if collection := collection_of(operation, unmapped):
            collections.setdefault(collection.name, collection)
    tools: dict[str, Json] = {}
    phrases: set[str] = set()
    for operation in operations:
        try:
            name, tool = tool_of(operation, list(collections.values()), phrases, unmapped)
            tools[name] = tool
        except Unmappable as reason:
            unmapped.append(f"{operation.label}: {reason}")
    if not tools:
        raise AppError(f"{file_or_url}: no operation could become a tool. {' '.join(unmapped[:3])}".strip())
    app = {
        "name": "-".join(re.findall(r"\w+", document.title.lower()))[:64] or "app",
        "timezone": "UTC",
        "entities": {name: collection.keys for name, collection in collections.items()},
        "tools": tools,
    }
    unmapped = [re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", line) for line in unmapped]
    text = HEADER + yaml.dump(app, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)
    notes = "".join(f"# - {line}\n" for line in unmapped)
    return Draft(text + (f"\n# Left out:\n{notes}" if notes else ""), unmapped)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        """An owner who removes a tool must not break another that refers to it."""
        return True
