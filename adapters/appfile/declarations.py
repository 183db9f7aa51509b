"""The keys of an app file, and the `App` that they declare."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from bela.engine.app import App
from bela.engine.tools import Entity, Inverse, Tool

from ..backends.requests import Endpoint
from ..backends.rows import Listing, Source, guarded
from .nodes import Node
from .params import param_of
from .rows import static_rows


class AppKeys(Struct, frozen=True):
    name: str
    timezone: str = "UTC"
    date_order: Literal["DMY", "MDY"] = "DMY"
    manager: str = "manager"
    builtins: bool | dict[str, bool] = True
    routines: tuple[str, ...] = ()
    entities: dict[str, Node] = {}
    tools: dict[str, Node] = {}


class EntityKeys(Struct, frozen=True):
    match: tuple[str, ...] = ("name",)
    id: str = "id"
    may_be_empty: bool = False
    every: float | None = None
    rows: Node | None = None
    http: Listing | None = None


class Flags(Struct, frozen=True):
    """The keys that go into a `Tool` as they are."""

    utterances: tuple[str, ...] = ()
    description: str = ""
    roles: tuple[str, ...] = ()
    approve: tuple[str, ...] = ()
    read_only: bool = False
    idempotent: bool = False
    timeout: float = 30
    reply: str | None = None
    notify: tuple[str, ...] = ()


class ToolKeys(Flags, frozen=True):
    params: dict[str, Node] = {}
    confirm: bool | None = None
    undo: str | Inverse | None = None
    http: Endpoint | None = None


def build_app(root: Node, folder: Path) -> App:
    keys = root.fill(AppKeys, "the app")
    with root.blamed("the app"):
        app = App(
            keys.name,
            timezone=keys.timezone,
            date_order=keys.date_order,
            manager=keys.manager,
            builtins=keys.builtins,
            routines=keys.routines,
        )
    for name, node in keys.entities.items():
        with node.blamed(f"entity {name}"):
            app.add_entity(_entity(name, node))
    for name, node in keys.tools.items():
        with node.blamed(f"tool {name}"):
            app.add_tool(_tool(name, node))
    return app


def _entity(name: str, node: Node) -> Entity:
    keys = node.fill(EntityKeys, f"entity {name}")
    if keys.http:
        from ..backends.listings import http_rows

        source: Source = http_rows(keys.http)
        return Entity(name, keys.match, guarded(source, keys.id, keys.match, keys.may_be_empty), place=node.place)
    assert keys.rows
    return Entity(name, keys.match, static_rows(keys.rows, name, keys.id, keys.match), static=True, place=node.place)


def _tool(name: str, node: Node) -> Tool:
    keys = node.fill(ToolKeys, f"tool {name}")
    flags: dict[str, Any] = {key: value for key, value in asdict(keys).items() if key in Flags.__struct_fields__}
    tool = Tool(
        name,
        {key: param_of(key, param, f"tool {name}: parameter {key}") for key, param in keys.params.items()},
        confirm=bool(keys.confirm),
        undo=Inverse(keys.undo) if isinstance(keys.undo, str) else keys.undo,
        place=node.place,
        **flags,
    )
    if keys.http:
        from ..backends.calls import http_call

        return replace(tool, run=http_call(keys.http, tool))
    return tool
