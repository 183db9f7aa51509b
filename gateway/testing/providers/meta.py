"""Meta's WhatsApp Cloud API, on loopback."""

import hmac
import json
import re
import time
from typing import Any

from aiohttp import web

from bela.adapters.channels.contract import units
from bela.engine.calls import Button

from .loopback import Fault, Loopback, Sent, require

INVALID = 131009


class FakeMeta(Loopback):
    """People are numbers such as `15550100142`, or business-scoped ids."""

    path = "/webhooks/whatsapp"
    token = "loopback-access-token"
    app_secret = "loopback-app-secret"
    verify_token = "loopback-verify-token"
    phone_id = "4200"
    number = "15550100101"

    def settings(self) -> dict[str, str]:
        return {
            "BELA_WHATSAPP_TOKEN": self.token,
            "BELA_WHATSAPP_PHONE_ID": self.phone_id,
            "BELA_WHATSAPP_APP_SECRET": self.app_secret,
            "BELA_WHATSAPP_VERIFY_TOKEN": self.verify_token,
            "BELA_WHATSAPP_API_URL": self.url,
        }

    def message(self, user: str, body: str | None = None, *, reply_to: Sent | None = None, **fields: Any) -> Any:
        """A message as a webhook holds it. `fields` are any others of Meta's."""
        self.open_windows.add(user.removeprefix("+"))
        message: dict[str, Any] = {"id": self._id(), "timestamp": str(int(time.time()))}
        message["from_user_id" if "." in user else "from"] = user.removeprefix("+")
        if body is not None:
            message |= {"type": "text", "text": {"body": body}}
        return message | ({"context": {"from": self.number, "id": reply_to.id}} if reply_to else {}) | fields

    def entry(self, **value: Any) -> dict[str, Any]:
        """One entry of a batch, with its `messages`, `statuses` and `contacts`."""
        metadata = {"display_phone_number": self.number, "phone_number_id": self.phone_id}
        value = {"messaging_product": "whatsapp", "metadata": metadata} | value
        return {"id": "3300", "changes": [{"field": "messages", "value": value}]}

    async def post(self, *entries: dict[str, Any], secret: str | None = None) -> int:
        """Hand a batch to the gateway, and return its HTTP status. Post it again for a redelivery."""
        body = json.dumps({"object": "whatsapp_business_account", "entry": entries}).encode()
        signature = hmac.digest((secret or self.app_secret).encode(), body, "sha256").hex()
        return await self._post(
            body, {"Content-Type": "application/json", "X-Hub-Signature-256": f"sha256={signature}"}
        )

    async def say(self, user: str, text: str | None = None, **how: Any) -> int:
        return await self.post(self.entry(messages=[self.message(user, text, **how)]))

    async def speak(self, user: str, audio: bytes) -> int:
        self.files[name := f"voice{next(self._numbers)}"] = audio
        return await self.say(user, type="audio", audio={"id": name, "mime_type": "audio/ogg", "voice": True})

    async def press(self, user: str, sent: Sent, button: int = 0) -> int:
        kind, pressed = sent.fields["interactive"]["type"] + "_reply", sent.buttons[button]
        interactive = {"type": kind, kind: {"id": pressed.data, "title": pressed.label}}
        return await self.say(user, type="interactive", interactive=interactive, reply_to=sent)

    def receipt(self, sent: Sent, status: str = "failed", code: int | None = None) -> dict[str, Any]:
        receipt = {"id": sent.id, "status": status, "timestamp": str(int(time.time())), "recipient_id": sent.to}
        return receipt | ({"errors": [{"code": code}]} if code else {})

    async def status(self, sent: Sent, status: str = "failed", code: int | None = None) -> int:
        """Report what became of a message."""
        return await self.post(self.entry(statuses=[self.receipt(sent, status, code)], contacts=[{"wa_id": sent.to}]))

    def _id(self) -> str:
        return f"wamid.{next(self._numbers)}"

    async def _read(self, request: web.Request) -> tuple[str, dict[str, Any]]:
        require(request.headers.get("Authorization") == f"Bearer {self.token}", "Invalid access token", 190, 401)
        folder, _, path = request.path[1:].partition("/")
        if path in self.files:
            return "file" if folder == "files" else "media", {"id": path}
        name = {self.phone_id: "account", f"{self.phone_id}/messages": "send"}.get(path, "")
        require(name, "Unsupported request", 100)
        return name, await request.json() if name == "send" else {}

    async def _answer(self, name: str, fields: dict[str, Any]) -> web.Response:
        if name == "account":
            return web.json_response({"id": self.phone_id, "display_phone_number": f"+{self.number}"})
        if name == "media":
            return web.json_response({"url": f"{self.url}/files/{fields['id']}"})
        require(fields.get("to", "").isdigit() or "." in fields.get("recipient", ""), "Invalid recipient", INVALID)
        content, buttons, template = fields[fields["type"]], [], None
        match fields["type"]:
            case "text":
                text, limit = content["body"], 4096
            case "interactive":
                text, limit, buttons = content["body"]["text"], 1024, _buttons(content["type"], content["action"])
            case _:
                text, limit, template = content["components"][0]["parameters"][0]["text"], 1024, content["name"]
                require(not re.search(r"[\n\t]| {5}", text), "A parameter holds a line break", 132018)
        require(0 < units(text) <= limit, "The text is empty or too long", INVALID)
        to = fields.get("to") or fields["recipient"]
        if not template:
            self._require_window(to, 131047)
        self._accept(id := self._id(), to, text, fields, *buttons, template=template)
        return web.json_response({"messaging_product": "whatsapp", "messages": [{"id": id}]})

    def _refuse(self, fault: Fault) -> web.Response:
        code = fault.code if fault.code is not None else 130429 if fault.status == 429 else 1
        return web.json_response({"error": {"code": code, "message": fault.words}}, status=fault.status)


def _buttons(kind: str, action: dict[str, Any]) -> list[Button]:
    if kind == "button":
        rows, most, longest = [button["reply"] for button in action["buttons"]], 3, 20
    else:
        rows, most, longest = [row for section in action["sections"] for row in section["rows"]], 10, 24
        require(0 < units(action["button"]) <= 20, "The list's button is empty or too long", INVALID)
    require(len({row["title"] for row in rows}) == len(rows) <= most, "Too many titles, or two alike", INVALID)
    require(all(0 < units(row["title"]) <= longest for row in rows), "A title is empty or too long", INVALID)
    return [Button(row["title"], row["id"]) for row in rows]
