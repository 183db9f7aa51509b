"""An OpenAPI document as a plain list of operations, with its references followed."""

import re
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import urlopen

from msgspec import Struct

from bela.engine.calls import Json
from bela.engine.errors import AppError

from ..appfile.parsing import MAX_MEGABYTES, parse_json, parse_yaml
from ..files import read_text

METHODS = ("get", "post", "put", "patch", "delete")
FORM = "application/x-www-form-urlencoded"
MAX_NESTING = 8
Schema = dict[str, Any]


class Unmappable(Exception):
    """The text says why an operation cannot be a tool."""


class Field(Struct, frozen=True):
    """A value that an operation takes. `place` is `path`, `query`, `header` or `body`; only a body has longer paths."""

    place: str
    path: tuple[str, ...]
    schema: Schema
    required: bool


class Operation(Struct, frozen=True):
    method: str
    path: str
    summary: str
    fields: list[Field]
    http: dict[str, Json]
    """Its address and credentials, as the keys of an app file."""
    answer: Schema
    document: "Document"

    @property
    def label(self) -> str:
        return f"{self.method} {self.path}"


def words(name: str) -> list[str]:
    """`orderItem_id` is order, item and id."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", name).lower())


def read_document(source: str) -> "Document":
    fetched = source.startswith(("http://", "https://"))
    name = re.sub(r"(?<=//)[^/]*@|[?].*", "", source) if fetched else source
    text = _download(source, name) if fetched else read_text(Path(source), MAX_MEGABYTES)
    if text.lstrip().startswith("<"):
        raise AppError(f"{name}: this is a web page; give the document itself, which is often at /openapi.json")
    root = (parse_json if text.lstrip().startswith("{") else parse_yaml)(text, name).data()
    if not isinstance(root, dict) or not str(root.get("openapi")).startswith("3."):
        raise AppError(f"{name}: this is not an OpenAPI 3 document; convert a Swagger 2 document first")
    return Document(root, name if fetched else "")


def _download(url: str, name: str) -> str:
    try:
        with urlopen(url, timeout=30) as response:
            body: bytes = response.read((MAX_MEGABYTES << 20) + 1)
    except (OSError, ValueError, HTTPException) as error:
        reason = getattr(error, "reason", type(error).__name__)
        raise AppError(f"{name}: cannot be fetched ({reason}); save it to a file and name that") from None
    if len(body) > MAX_MEGABYTES << 20:
        raise AppError(f"{name}: the document is larger than the limit of {MAX_MEGABYTES} MB")
    return body.decode("utf-8-sig", "replace")


class Document:
    def __init__(self, root: Schema, url: str) -> None:
        self.root, self.url = root, url
        self.title = str(_map(root.get("info")).get("title", ""))

    def operations(self, unmapped: list[str]) -> list[Operation]:
        found = []
        for path, item in _map(self.root.get("paths")).items():
            for method in (method for method in METHODS if method in _map(item)):
                try:
                    found.append(self._operation(method.upper(), path, item, item[method]))
                except Unmappable as reason:
                    unmapped.append(f"{method.upper()} {path}: {reason}")
                except (AttributeError, LookupError, TypeError):
                    unmapped.append(f"{method.upper()} {path}: its description is not valid OpenAPI")
            if "$ref" in _map(item):
                unmapped.append(f"{path}: it is described elsewhere")
        return found

    def resolve(self, schema: Json, depth: int = 0) -> Schema:
        """One level of a schema: references followed, `allOf` merged, "or null" and "or blank" dropped."""
        schema = dict(_map(schema)) if depth < MAX_NESTING else {}
        parts = [*_list(schema.pop("allOf", None))]
        if "$ref" in schema:
            parts.append(self._target(str(schema.pop("$ref"))))
        choices = [self.resolve(c, depth + 1) for key in ("anyOf", "oneOf") for c in _list(schema.pop(key, None))]
        choices = [choice for choice in choices if not _is_blank(choice)]
        if len(choices) == 1 or {str(choice.get("type")) for choice in choices} == {"number", "string"}:
            parts.append(min(choices, key=lambda choice: str(choice.get("type"))))  # a decimal is either
        merged: Schema = {"properties": {}, "required": []}
        for part in [*(self.resolve(part, depth + 1) for part in parts), schema]:
            properties = merged["properties"] | _map(part.get("properties"))
            required = merged["required"] + _list(part.get("required"))
            merged |= part | {"properties": properties, "required": required}
        if isinstance(merged.get("type"), list):
            merged["type"] = next((kind for kind in merged["type"] if kind not in ("null", None)), None)
        return merged

    def _target(self, reference: str) -> Schema:
        node = self.root if reference.startswith("#/") else {}
        for step in reference.split("/")[1:]:
            node = _map(node.get(unquote(step).replace("~1", "/").replace("~0", "~")))
        return node

    def _follow(self, item: Schema) -> Schema:
        return self._target(item["$ref"]) if "$ref" in item else item

    def _operation(self, method: str, path: str, item: Schema, operation: Schema) -> Operation:
        if operation.get("deprecated"):
            raise Unmappable("it is deprecated")
        if not path.startswith("/") or "${" in path:
            raise Unmappable("its path is not valid")
        servers = operation.get("servers") or item.get("servers") or self.root.get("servers") or [{}]
        http: dict[str, Json] = {"url": self._base(servers[0]) + path} | self._credentials(operation)
        taken = {name.lower() for place in ("headers", "query") for name in http.get(place, ())}
        declared = map(self._follow, item.get("parameters", []) + operation.get("parameters", []))
        fields = [
            Field(place, (name,), self.resolve(p.get("schema")), place == "path" or p.get("required") is True)
            for (place, name), p in {(p["in"], str(p["name"])): p for p in declared}.items()
            if name.lower() not in taken
        ]
        body = self._follow(operation.get("requestBody", {}))
        if content := body.get("content"):
            kind = next((kind for kind in content if "json" in kind), FORM)
            schema = self.resolve(_map(content.get(kind)).get("schema"))
            if not schema["properties"] and body.get("required"):
                raise Unmappable("its body is not a JSON object or form with named fields")
            fields += self._body_fields(schema, ())
            http |= {"form": True} if kind == FORM else {}
        answers = [self._follow(a) for code, a in operation.get("responses", {}).items() if code.startswith("2")]
        schemas = [
            media.get("schema") for a in answers for kind, media in a.get("content", {}).items() if "json" in kind
        ]
        summary = str(operation.get("summary") or "")
        summary = summary if 0 < len(words(summary)) <= 5 else str(operation.get("operationId") or summary)
        return Operation(method, path, summary, fields, http, self.resolve(next(iter(schemas), None)), self)

    def _body_fields(self, schema: Schema, above: tuple[str, ...]) -> list[Field]:
        fields = []
        for name, inner in schema["properties"].items():
            inner, required = self.resolve(inner), name in schema["required"]
            if inner["properties"] and required and not inner.get("readOnly") and len(above) < 3:
                fields += self._body_fields(inner, (*above, name))
            elif not inner.get("readOnly"):
                fields.append(Field("body", (*above, name), inner, required))
        return fields

    def _base(self, server: Schema) -> str:
        url = str(server.get("url", "/"))
        for name, variable in server.get("variables", {}).items():
            url = url.replace(f"{{{name}}}", str(variable["default"]))
        if "{" in url:  # it would otherwise be read from the environment
            return "${API_URL}"
        url = urljoin(self.url, url)
        return (url if urlsplit(url).netloc else "${API_URL}/" + url.lstrip("/")).rstrip("/")

    def _credentials(self, operation: Schema) -> dict[str, dict[str, str]]:
        schemes = self.root.get("components", {}).get("securitySchemes", {})
        required: list[Schema] = operation.get("security", self.root.get("security")) or []
        options = [[self._follow(schemes[name]) for name in option] for option in required]
        # A token suits a program better than a login does.
        options.sort(
            key=lambda option: (not option, any("cookie" in s.values() or "basic" in s.values() for s in option))
        )
        keys: dict[str, dict[str, str]] = {}
        for scheme in options[0] if options else ():
            place, name, value = _credential(scheme)
            keys.setdefault(place, {})[name] = value
        return keys


def _is_blank(schema: Schema) -> bool:
    no_value = schema.get("type", "") in ("null", None) or schema.get("enum") in ([""], [None])
    return no_value or schema.get("maxLength") == 0


def _credential(scheme: Schema) -> tuple[str, str, str]:
    if scheme["type"] == "apiKey":
        if prefix := re.search(r'required prefix "(\w+)"', str(scheme.get("description"))):  # Django REST framework
            return "headers", scheme["name"], f"{prefix[1]} ${{API_TOKEN}}"
        variable = "_".join(word for word in words(scheme["name"]) if word not in ("x", "api")).upper()
        value = f"${{API_{variable}}}"
        if scheme["in"] == "cookie":
            return "headers", "Cookie", f"{'_'.join(re.findall(r'[A-Za-z0-9.-]+', scheme['name']))}={value}"
        return "query" if scheme["in"] == "query" else "headers", scheme["name"], value
    kind = scheme.get("scheme", "bearer").lower()
    if kind not in ("bearer", "basic") or scheme["type"] == "mutualTLS":
        raise Unmappable("its way of signing in is not supported")
    return "headers", "Authorization", "Bearer ${API_TOKEN}" if kind == "bearer" else "Basic ${API_BASIC_AUTH}"


def _map(value: Json) -> Schema:
    return value if isinstance(value, dict) else {}


def _list(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []
