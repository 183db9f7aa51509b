"""An app's tools over MCP, on behalf of one member of staff. Needs the extra `mcp`."""

from .server import serve

__all__ = ["serve"]
