"""Takes secrets out of text that is about to be logged or shown."""

import os
import re
from urllib.parse import quote

from bela.adapters.backends.environment import SHORTEST, URL_SECRET, hide
from bela.engine.state.invites import CODE

from ..settings import Settings

HIDDEN = "***"
SECRET_NAME = re.compile("TOKEN|SECRET|PASSW|(^|_)(KEY|PASS)$", re.IGNORECASE)
BEARER = re.compile(r"(?<=Bearer )[\w.~+/=-]{8,}")


class Secrecy:
    """Knows the secrets in the settings and the environment, and the look of invite codes and passwords in URLs."""

    def __init__(self, settings: Settings | None = None) -> None:
        given = {field: getattr(settings, field) for field in Settings.__struct_fields__} if settings else {}
        named = (value for name, value in (os.environ | given).items() if SECRET_NAME.search(name))
        found = {value.strip() for value in named if isinstance(value, str) and len(value.strip()) >= SHORTEST}
        self._secrets = sorted(found | {quote(os.fsencode(secret), safe="") for secret in found}, key=len, reverse=True)

    def clean(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        if "-" in text:
            text = CODE.sub(HIDDEN, text)
        if "/" in text or "=" in text:
            text = URL_SECRET.sub(lambda found: found[0].replace(found[1] or found[2], HIDDEN), text)
        return hide(BEARER.sub(HIDDEN, text) if "Bearer " in text else text)
