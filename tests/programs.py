"""Programs that some tests need. A developer may lack one; CI must not."""

import os

import pytest


def required(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed; run `scripts/setup test`")
    return found
