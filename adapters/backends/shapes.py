"""How an app describes each kind of source. These need none of the libraries that the sources do."""

from typing import Any, Literal

from msgspec import Struct


class Endpoint(Struct, frozen=True):
    url: str
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] | None = None
    headers: dict[str, str] = {}
    query: dict[str, Any] = {}
    body: Any = None
    form: bool = False
    """The body goes as an HTML form's would, not as JSON."""
    result: str = ""


class Pages(Struct, frozen=True):
    """How a list goes on. `next` is a path to the next page's link, or to the value for the parameter `cursor`."""

    next: str = ""
    cursor: str = ""
    page: str = ""
    offset: str = ""
    first: int = 1


class Listing(Struct, frozen=True):
    url: str
    headers: dict[str, str] = {}
    query: dict[str, Any] = {}
    result: str = ""
    pages: Pages = Pages()


class Query(Struct, frozen=True):
    url: str
    query: str
    max_rows: int | None = None


class McpServer(Struct, frozen=True):
    """A `command` to start and talk to, or a `url`."""

    command: tuple[str, ...] = ()
    env: dict[str, str] = {}
    url: str = ""
    headers: dict[str, str] = {}


class McpTool(Struct, frozen=True):
    server: str
    tool: str = ""
    args: dict[str, Any] = {}


class LinkedAgent(Struct, frozen=True):
    url: str
    key: str


class LinkedTool(Struct, frozen=True):
    peer: str
    tool: str = ""


class Web(Struct, frozen=True):
    hosts: tuple[str, ...] = ()
    search: str = ""
    roles: tuple[str, ...] = ()
    timeout: float = 10
