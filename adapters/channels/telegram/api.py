"""Calls of the Bot API: python-telegram-bot's request layer, on the process's aiohttp session.

Its `Bot` is left out, because making objects of an answer costs more than the request.
"""

import json
import re
import warnings
from datetime import timedelta
from typing import Any

from .. import wire
from ..contract import Failure, SendError
from .library import BaseRequest, RequestData, RequestParameter, errors

UNREACHABLE = ("chat not found", "user not found", "thread not found", "topic_", "rights", "peer_id_invalid")
REFUSED = re.compile(rb'{\s*"ok":\s*false,\s*"error_code":\s*(\d+)')

# Each 429 would announce that this will become a timedelta. Both types are handled.
warnings.filterwarnings("ignore", ".*`retry_after`", module="telegram")


class AiohttpRequest(BaseRequest):
    @property
    def read_timeout(self) -> float:
        return wire.TIMEOUT

    async def initialize(self) -> None:
        """The session is the process's, and opens on first use."""

    async def shutdown(self) -> None:
        """The session is the process's, and closes with it."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        body = request_data.url_encoded_parameters().encode() if request_data else None
        status, answer = await wire.exchange(method, url, wire.FORM, body, read_timeout)
        refused = REFUSED.match(answer)  # a proxy may put a 200 in place of the status
        return int(refused[1]) if refused else status, answer

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:  # msgspec would refuse a whole batch of updates for one broken character.
            return {"result": None, **json.loads(payload)}
        except (ValueError, TypeError):
            raise errors.NetworkError("the answer is not the Bot API's") from None


class BotApi:
    def __init__(self, token: str, url: str) -> None:
        self._token = token
        self._url = url.rstrip("/").removesuffix("/bot")
        self._request = AiohttpRequest()

    async def call(self, method: str, wait: float = 0, /, **parameters: object) -> Any:
        """The method's result, or a `SendError`. `wait` is how long the server may hold the call."""
        data = RequestData([RequestParameter(name, value, None) for name, value in parameters.items()])
        try:
            return await self._request.post(f"{self._url}/bot{self._token}/{method}", data, wire.TIMEOUT + wait)
        except errors.TelegramError as error:
            raise SendError(self._failure(error)) from None

    async def file(self, path: str) -> bytes:
        return await wire.fetch(f"{self._url}/file/bot{self._token}/{path}", {})

    def _failure(self, error: errors.TelegramError) -> Failure:
        if isinstance(error.__cause__, SendError):
            return error.__cause__.failure
        words = wire.redacted(error.message, self._token)
        match error:
            case errors.RetryAfter():
                pause = error.retry_after
                return Failure(
                    "retry", f"429 {words}", pause.total_seconds() if isinstance(pause, timedelta) else pause
                )
            case errors.ChatMigrated():
                return Failure("moved", f"400 {words}", moved_to=f"telegram:{error.new_chat_id}")
            case errors.BadRequest():
                unreachable = any(sign in words.lower() for sign in UNREACHABLE)
                return Failure("recipient" if unreachable else "content", f"400 {words}")
            case errors.Forbidden():
                return Failure("recipient", f"403 {words}")
            case errors.InvalidToken():
                return Failure("account", f"{words}: check BELA_TELEGRAM_TOKEN")
            case errors.Conflict():
                return Failure("conflict", f"409 {words}. Another program is taking this bot's updates; stop it")
        return Failure("server", words)
