"""Between a record and plain data, for the fields that it declares to be learned.

Kernels check nothing, so a file reaches them only this way, with every value checked.
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

import numpy as np

from aimy.kernel.records import Bounds, Only, Saved, dtype_of, fields_of
from aimy.settings.base import InputError, Values

M = TypeVar("M")
TYPES = {"b": (bool,), "i": (int,), "f": (int, float)}


class Declared(NamedTuple):
    """What a field's annotation says."""

    name: str
    record: Any
    """The class of the record that it is, or of each in its array; None if it holds numbers."""
    is_array: bool
    is_saved: bool
    """With all that is in it."""
    only: Only | None
    used: tuple[str | None, ...]
    sort: str
    """NumPy's letter for its numbers."""
    bounds: Bounds


def learned_by(record: Any, kind: Any, whole: bool = False) -> Values:
    """Dictionaries, lists and numbers. With `whole`, every field counts as learned."""
    plain: Values = {}
    for field in _fields(record, kind, whole):
        name = field.name
        if field.record is None:
            plain[name] = listed(_in_use(record, field))
        elif field.is_array:
            plain[name] = [learned_by(row, field.record, True) for row in record[name]]
        else:
            plain[name] = learned_by(record[name], field.record, field.is_saved)
    return plain


def restore_learned(record: Any, kind: Any, plain: object, place: str, whole: bool = False) -> None:
    """Put back what `learned_by` gave. A fault is named by its place in the data."""
    if not isinstance(plain, dict):
        raise InputError(f"{place}: it must be a dictionary")
    for name in plain.keys() - fields_of(kind).keys():
        raise InputError(f"{place}: {name!r:.60} is not something that this bot learns")
    for field in _fields(record, kind, whole):
        name, within = field.name, f"{place}.{field.name}"
        low, high = field.bounds.low, field.bounds.high
        if name not in plain:
            raise InputError(f"{within} is missing")
        if field.record and field.is_array:
            if not isinstance(plain[name], list) or len(plain[name]) != len(record[name]):
                raise InputError(f"{within}: it must be a list of {len(record[name])}")
            for index, row in enumerate(record[name]):
                restore_learned(row, field.record, plain[name][index], f"{within}[{index}]", True)
        elif field.record:
            restore_learned(record[name], field.record, plain[name], within, field.is_saved)
        elif field.is_array:
            target = _in_use(record, field)
            target[:] = _checked_array(plain[name], target, field, within)
        elif type(plain[name]) in TYPES[field.sort] and low <= plain[name] <= high:
            record[name] = plain[name]
        else:
            raise _refusal(field, within)


def listed(values: Any) -> Any:
    """An array as lists. A single gets the fewest digits that give the same single back."""
    array = np.asarray(values)
    if array.dtype != np.float32:
        return array.tolist()
    short = exact = array.astype(float)
    power = np.floor(np.log10(np.abs(exact).clip(1e-45, 1e38)))
    for digits in (9, 8, 7, 6):  # NumPy's own search, by way of text, takes ten times as long.
        scale = 10.0 ** (digits - 1 - power)
        rounded = np.rint(exact * scale) / scale
        short = np.where(rounded.astype(np.float32) == array, rounded, short)
    return short.tolist()


def _fields(record: Any, kind: Any, whole: bool) -> Iterator[Declared]:
    return (each for each in _declared(kind, whole) if not each.only or each.only.when(record))


@cache
def _declared(kind: Any, whole: bool) -> list[Declared]:
    """The fields that are learned, or that hold some which are."""
    found = []
    for name, hint in fields_of(kind).items():
        layout, saved, record = dtype_of(hint), _mark(hint, Saved), None
        if layout.base.names:
            record = get_args(hint)[0] if get_origin(hint) is Annotated else hint
            record = get_args(record)[0] if layout.shape else record
        is_saved, sort = whole or bool(saved), layout.base.kind
        if is_saved or (layout.names and _declared(record, False)):
            bounds = _mark(hint, Bounds) or (Bounds() if sort == "f" else Bounds(0, 2**53))
            only, used = _mark(hint, Only), (saved or Saved()).used
            found.append(
                Declared(name, record, bool(layout.shape), is_saved, only, used, sort, bounds)
            )
    return found


def _in_use(record: Any, field: Declared) -> Any:
    ends = tuple(slice(count and record[count]) for count in field.used)
    return record[field.name][ends] if ends else record[field.name]


def _checked_array(plain: object, like: Any, field: Declared, place: str) -> Any:
    try:
        values = np.array(plain)
    except ValueError:  # Rows of unequal length make no array.
        raise _refusal(field, place) from None
    if like.size == values.size == 0:
        return like
    if values.shape != like.shape:
        raise InputError(f"{place}: it must be of shape {like.shape}, not {values.shape}")
    is_of_sort = values.dtype.kind in (field.sort, "i" if field.sort == "f" else field.sort)
    if is_of_sort and field.bounds.low <= values.min() and values.max() <= field.bounds.high:
        return values
    raise _refusal(field, place)


def _refusal(field: Declared, place: str) -> InputError:
    wanted = {"b": "true or false", "i": "a whole number", "f": "a finite number"}[field.sort]
    if field.sort != "b":
        wanted += f" from {field.bounds.low:g} to {field.bounds.high:g}"
    return InputError(f"{place}: it must be {wanted}")


def _mark(hint: Any, kind: type[M]) -> M | None:
    return next((mark for mark in get_args(hint) if isinstance(mark, kind)), None)
