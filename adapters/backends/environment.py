"""`${NAME}` reads the environment. What it read, if it is a secret, is kept out of everything that comes back."""

import json
import os
import re
from urllib.parse import quote, unquote

from bela.engine.errors import AppError

VARIABLE = re.compile(r"\$\{([^{}]*)\}")
SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASS|PWD|AUTH|CREDENTIAL", re.IGNORECASE)
SECRET_VALUE = re.compile(r"(Bearer |Basic |Token )?(?P<secret>[^\s:]{12,})")
URL_SECRET = re.compile(r"://[^/:@]*:([^/]+)@|[?&][\w-]*(?:key|token|secret|pass)[\w-]*=([^&]+)", re.IGNORECASE)
SHORTEST = 5
"""To hide anything shorter would garble ordinary words and numbers."""

_secrets: dict[str, str] = {}


def variable(name: str) -> str:
    if not (value := os.environ.get(name, "").strip()):
        raise AppError(f"${{{name}}} is not set; set it in the environment or in .env")
    for secret in _secrets_in(name, value):
        if len(secret) >= SHORTEST:
            escaped = json.dumps(secret)[1:-1]
            for spelling in (secret, unquote(secret), quote(secret, safe=""), escaped, escaped.replace("/", r"\/")):
                _secrets[spelling] = f"${{{name}}}"
    return value


def expand(text: str) -> str:
    return VARIABLE.sub(lambda found: variable(found[1]), text)


def hide(text: str) -> str:
    """Servers and drivers repeat what they were sent, and their words go to chats, logs and the journal."""
    for secret, name in _secrets.items():
        text = text.replace(secret, name)
    return text


def _secrets_in(name: str, value: str) -> list[str]:
    """A base address or a branch's name is no secret, and may well be part of an answer."""
    if "://" in value:
        return [password or key for password, key in URL_SECRET.findall(value)]
    if found := SECRET_VALUE.fullmatch(value):
        return [found["secret"]]
    return [value] if SECRET_NAME.search(name) else []
