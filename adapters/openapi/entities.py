"""Entities from the operations that list things."""

import re

from msgspec import Struct

from bela.engine.calls import Json

from .document import Operation, Schema, words

IDS = ("id", "pk", "uuid", "_id", "code", "sku", "slug", "number")
NAMES = ("name", "full_name", "display_name", "title", "label", "number", "code", "sku", "username", "aliases")
PAGING = {"page": "page", "page_number": "page", "offset": "offset", "skip": "offset"}


class Collection(Struct, frozen=True):
    name: str
    path: str
    id: str
    fields: dict[str, Schema]
    keys: dict[str, Json]
    """The entity, as the keys of an app file."""


def singular(word: str) -> str:
    for plural, one in (("ies$", "y"), ("(?<=ss|ch|sh)es$|(?<=x)es$|(?<=[^o]us)es$", ""), ("(?<![su])s$", "")):
        if re.search(plural, word):
            return re.sub(plural, one, word)
    return word


def list_in(operation: Operation) -> tuple[str, Schema] | None:
    """The path to the only list of objects in its answer, and their schema."""
    resolve, answer = operation.document.resolve, operation.answer
    if any(key in answer["properties"] for key in IDS):
        return None  # one thing, that has a list of parts
    inner = {name: resolve(schema) for name, schema in answer["properties"].items()}
    lists = [(path, resolve(s.get("items"))) for path, s in ({"": answer} | inner).items() if s.get("type") == "array"]
    lists = [(path, items) for path, items in lists if items["properties"]]
    return lists[0] if len(lists) == 1 else None


def collection_of(operation: Operation, unmapped: list[str]) -> Collection | None:
    *before, last = words(operation.path.rstrip("/").rpartition("/")[2]) or [""]
    if operation.method != "GET" or not last or any(field.required for field in operation.fields):
        return None
    if not (found := list_in(operation)):
        if singular(last) != last and not operation.answer["properties"]:
            unmapped.append(f"{operation.label} as an entity: the document does not describe its rows")
        return None
    result, items = found
    noun = [*before, singular(last)]
    # Each field under its plain name: `itemName` in a list of items is `name`.
    plain = {"_".join(word for word in words(field) if word not in noun): field for field in items["properties"]}
    id_field = next((plain[name] for name in IDS if name in plain), None)
    if not id_field:
        unmapped.append(f"{operation.label} as an entity: its rows have no id")
        return None
    fields = {name: operation.document.resolve(schema) for name, schema in items["properties"].items()}
    match = [plain[name] for name in NAMES if name in plain]
    if {"first_name", "last_name"} <= plain.keys() and not {"name", "full_name"} & plain.keys():
        match.insert(0, f"{plain['first_name']} + {plain['last_name']}")
    match = match or [field for name, field in plain.items() if name.endswith(("name", "number"))] or [id_field]
    http = operation.http | ({"result": result} if result else {}) | _pages(operation)
    keys = {"match": match} | ({} if id_field == "id" else {"id": id_field}) | {"http": http}
    return Collection("".join(map(str.capitalize, noun)), operation.path.rstrip("/"), id_field, fields, keys)


def _pages(operation: Operation) -> dict[str, Json]:
    query = {"_".join(words(field.path[0])): field for field in operation.fields if field.place == "query"}
    answer = {"_".join(words(name)): name for name in operation.answer["properties"]}
    for cursor in ("cursor", "page_token"):
        if cursor in query and f"next_{cursor}" in answer:
            return {"pages": {"next": answer[f"next_{cursor}"], "cursor": query[cursor].path[0]}}
    for link in (answer[name] for name in ("next", "next_url", "next_page_url") if name in answer):
        if operation.document.resolve(operation.answer["properties"][link]).get("type") == "string":
            return {"pages": {"next": link}}
    for name, kind in PAGING.items():
        if field := query.get(name):
            from_zero = kind == "page" and field.schema.get("default") == 0
            return {"pages": {kind: field.path[0]} | ({"first": 0} if from_zero else {})}
    return {}
