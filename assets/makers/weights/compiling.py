"""What the fitter asks of numba."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np

from game.solver.hints.weights import UNITS

# Their inner workings have few annotations, and those change from release to release.
numba, extending, cgutils, ir = map(
    import_module, ("numba", "numba.extending", "numba.core.cgutils", "llvmlite.ir")
)

Array: TypeAlias = Any
Record: TypeAlias = Any
_Function = TypeVar("_Function", bound=Callable[..., object])

# Each caller optimises all that it calls once more, and unrolled loops then take minutes.
numba.config.LOOP_VECTORIZE = 0
numba.config.OPT = type(numba.config.OPT)(1)

# Counting references would take much of the time, so compiled code allocates nothing.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: _Function) -> _Function:
    return _once(function, nogil=True)


def inner(function: _Function) -> _Function:
    """For a function that only compiled code calls."""
    return _once(function, no_cpython_wrapper=True)


def inlined(function: _Function) -> _Function:
    return _once(function, no_cpython_wrapper=True, forceinline=True)


def _once(function: _Function, **options: bool) -> _Function:
    """Left alone, numba compiles a function again for each constant and each width of number."""
    jitted: Any = numba.njit(**_OPTIONS, **options)(function)
    if template := getattr(jitted, "get_call_template", None):

        def plain(kind: Any) -> Any:
            return (
                numba.int64
                if isinstance(kind, numba.types.Integer)
                else numba.types.unliteral(kind)
            )

        jitted.get_call_template = lambda kinds, named: template(tuple(map(plain, kinds)), named)
    return cast(_Function, jitted)


def record(kind: np.dtype[Any]) -> Record:
    return np.recarray(1, kind, buf=bytearray(kind.itemsize))[0]


def new_table(kind: type[np.generic], rows: int) -> Array:
    """Zeros for each unit, in rows that start on a line of the processor's cache."""
    size = rows * UNITS * np.dtype(kind).itemsize
    spare = np.zeros(size + 64, np.uint8)
    return spare[-spare.ctypes.data % 64 :][:size].view(kind).reshape(rows, UNITS)


def gather(table: Array, rows: Array, units: Array) -> None:
    """Sets `units` to the sum of these rows of a table of whole numbers."""
    units[:] = table[rows].sum(axis=0)


def scatter(table: Array, rows: Array, units: Array) -> None:
    """Adds `units` to each of these rows of a table of floats."""
    np.add.at(table, rows, units)


def _as_vectors(function: Callable[[Array, Array, Array], None], into_table: bool) -> None:
    """Compiles `gather` or `scatter` with a row as one vector, which numba alone does not see."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        table, rows, units = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(signature.args, values, strict=True)
        )
        vector = ir.VectorType(context.get_data_type(signature.args[0].dtype), UNITS)
        add = builder.fadd if into_table else builder.add
        first, given = (builder.bitcast(a.data, vector.as_pointer()) for a in (table, units))
        total = cgutils.alloca_once(builder, vector)
        builder.store(builder.load(given, align=2) if into_table else vector(None), total)
        with cgutils.for_range(builder, builder.extract_value(rows.shape, 0)) as loop:
            row = builder.gep(first, [builder.load(builder.gep(rows.data, [loop.index]))])
            added = add(builder.load(total), builder.load(row, align=2))
            builder.store(added, row if into_table else total, align=2)
        builder.store(builder.load(total), given, align=2)

    vectors = extending.intrinsic(
        lambda _, table, rows, units: (numba.void(table, rows, units), emit)
    )
    extending.overload(function, strict=False, jit_options=_OPTIONS | {"forceinline": True})(
        lambda table, rows, units: lambda table, rows, units: vectors(table, rows, units)
    )


_as_vectors(gather, into_table=False)
_as_vectors(scatter, into_table=True)
