"""State as records: an annotated class serves mypy, and the dtype derived from it serves Numba.

    class Body:
        alpha: float
        settings: BodySettings                     # records nest, and settings are records too
        history: Annotated[Floats, 8]              # an array of fixed shape
        limbs: Annotated[list[Limb], 4]            # an array of records

`new(Body)` is a NumPy record that reads and writes like an instance, in a kernel or outside one.
A field must not be named like an attribute of `np.record` (`view`, `size`, `mean`, `base` ...).
"""

from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

from aimy.settings.base import Settings

T = TypeVar("T")

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Ints = NDArray[np.int64]

WORD_BYTES = 8


@cache
def dtype_of(kind: Any) -> Any:
    """The memory layout of a record class, or of one of its fields."""
    if get_origin(kind) is Annotated:
        array, *shape = get_args(kind)
        return np.dtype((dtype_of(_element_of(array)), tuple(shape)))
    if issubclass(kind, np.generic | bool | float):
        return np.dtype(kind)
    if issubclass(kind, int):
        return np.dtype(np.int64)
    if issubclass(kind, Settings):
        hints = {name: field.annotation for name, field in kind.model_fields.items()}
    else:
        hints = get_type_hints(kind, include_extras=True)
    if hidden := [name for name in hints if hasattr(np.record, name)]:
        raise TypeError(f"np.record would hide the field {hidden[0]!r} of {kind.__name__}")
    return _record_of(list(hints), [dtype_of(hint) for hint in hints.values()])


def _record_of(names: list[str], formats: list[Any]) -> Any:
    """NumPy forgets the alignment of an `np.record`, so each is laid out in whole words here."""
    offsets, end = [], 0
    for field in formats:
        offsets.append(end + -end % (WORD_BYTES if field.base.names else field.alignment))
        end = offsets[-1] + field.itemsize
    size = end + -end % WORD_BYTES
    layout: Any = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype((np.record, np.dtype(layout, align=True)))


def _element_of(array: Any) -> Any:
    """What a `list[X]` or an `NDArray[X]` holds."""
    last = get_args(array)[-1]
    return get_args(last)[0] if get_origin(last) is np.dtype else last


def new_rows(kind: type[T], count: int) -> list[T]:
    """An array of zeroed records. It passes to a kernel several times faster than one record."""
    return cast(list[T], np.zeros(count, dtype_of(cast(Any, kind))))


def new(kind: type[T]) -> T:
    """One zeroed record."""
    return new_rows(kind, 1)[0]


def rows_of(record: T) -> list[T]:
    """The array of one that holds a record made by `new`."""
    return cast(list[T], cast(Any, record).base)


def clone(record: T) -> T:
    """An independent copy of a record."""
    return cast(T, np.array([record], cast(Any, record).dtype)[0])


def columns(rows: list[T]) -> Any:
    """An array of records as NumPy sees it: `columns(fighters)["health"]` is every health."""
    return rows


def fill(record: object, source: object) -> None:
    """Set each field of a record from the source's attribute of the same name."""
    target = cast(Any, record)
    for name in target.dtype.names:
        target[name] = getattr(source, name)


def to_plain(record: object) -> Any:
    """A record as nested dictionaries, lists and numbers."""
    value = np.asarray(record)
    if value.dtype.names is None:
        return value.tolist()
    if value.ndim:
        return [to_plain(row) for row in value]
    return {name: to_plain(value[name]) for name in value.dtype.names}
