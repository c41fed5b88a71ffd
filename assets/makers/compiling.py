"""What the makers ask of numba."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np

Array: TypeAlias = Any
Record: TypeAlias = Any
_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(function: _Function) -> _Function:
    """Nothing is cached on disk, since numba would not notice a change in another file."""
    return cast(_Function, numba.njit(function, nogil=True, error_model="numpy"))


def record(kind: np.dtype[Any]) -> Record:
    return records(kind, 1)[0]


def records(kind: np.dtype[Any], count: int) -> Array:
    """Zeroed, with their fields as attributes, as compiled code has them."""
    return np.zeros(count, kind).view(np.recarray)
