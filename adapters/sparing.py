"""Importing a library without the parts that Bela does not use, which would take megabytes in each worker."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.util import find_spec, module_from_spec


@contextmanager
def without(*optional: str) -> Iterator[None]:
    """Within it, these modules seem not to be installed, unless they are loaded already."""
    hidden = [name for name in optional if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # `None` makes an import fail
    try:
        yield
    finally:
        _forget(hidden)


@contextmanager
def piecemeal(*packages: str) -> Iterator[None]:
    """Within it, these packages' modules load without their `__init__`. A later import gets the whole, afresh."""
    empty = [name for name in packages if name not in sys.modules]
    try:
        for name in empty:
            if spec := find_spec(name):
                sys.modules[name] = module_from_spec(spec)
        yield
    finally:
        _forget(empty)


def _forget(packages: Collection[str]) -> None:
    inside = tuple(f"{package}." for package in packages)
    for name in [name for name in list(sys.modules) if name in packages or name.startswith(inside)]:
        del sys.modules[name]
