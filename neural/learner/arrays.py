"""Reading a model's saved arrays, which may be damaged or belong to another version."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Arrays = Mapping[str, NDArray[Any]]


def checked(arrays: Arrays, name: str, dtype: type, *shape: int | None) -> NDArray[Any]:
    """The array called `name`, if it has this type and shape. None stands for any length."""
    if name not in arrays:
        raise _damaged(name, "is missing")
    array = arrays[name]
    fits = array.ndim == len(shape) and all(want in (None, got) for want, got in zip(shape, array.shape, strict=True))
    if not fits or not np.issubdtype(array.dtype, dtype):
        raise _damaged(name, f"holds {array.dtype} in the shape {array.shape}, not {dtype.__name__} in {shape}")
    if not array.size:
        raise _damaged(name, "is empty")
    if array.dtype.kind == "f" and not np.isfinite([array.min(), array.max()]).all():
        raise _damaged(name, "holds numbers that are not finite")
    return array


def names(arrays: Arrays, name: str) -> tuple[str, ...]:
    return tuple(checked(arrays, name, np.str_, None).tolist())


def _damaged(name: str, fault: str) -> ValueError:
    return ValueError(f"The model's array {name!r} {fault}. Train the model again.")
