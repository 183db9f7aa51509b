"""The parts of python-telegram-bot that Bela uses, imported without the optional ones that it does not."""

import sys

UNUSED = ("cryptography.hazmat", "httpx._main")
"""For Telegram Passport and httpx's command line. Where they are installed, they would add 8 MB to each worker."""

_hidden = [name for name in UNUSED if name not in sys.modules]
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]  # `None` makes an import fail
try:
    from telegram import error as errors
    from telegram.request import BaseRequest, RequestData
    from telegram.request._requestparameter import RequestParameter
finally:
    for name in _hidden:
        del sys.modules[name]

__all__ = ["BaseRequest", "RequestData", "RequestParameter", "errors"]
