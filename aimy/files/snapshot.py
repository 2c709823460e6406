"""Between a record and the part of a saved file that has the same field names.

A part lists what is kept, with bounds. Kernels check nothing, so a file reaches them only this way.
"""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from aimy.kernel.rng import WORD
from aimy.settings.base import Choice, Settings

LARGEST = 1e15
Number = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
Size = Annotated[float, Field(ge=0, le=LARGEST)]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Word = Annotated[int, Field(ge=0, le=WORD)]


class Snapshot(Settings):
    @classmethod
    def take(cls, record: Any, **others: Any) -> Self:
        """From the record's fields, apart from those that are given."""
        kinds = {name: field.annotation for name, field in cls.model_fields.items()}
        taken = {name: _take(kinds[name], record[name]) for name in kinds if name not in others}
        return cls.of(**taken, **others)

    def restore(self, record: Any) -> None:
        for name, value in self:
            if isinstance(value, Snapshot):
                value.restore(record[name])
            elif value is not None:
                record[name] = value


class SavedRng(Snapshot):
    a: Word
    b: Word
    c: Word
    d: Word


def exactly(count: int) -> Any:
    """The bound on a list of a fixed length."""
    return Field(min_length=count, max_length=count)


def listed(values: Any) -> Any:
    """An array as lists. A single gets the fewest digits that give the same single back."""
    array = np.asarray(values)
    return (array.astype(str).astype(float) if array.dtype == np.float32 else array).tolist()


def _take(kind: Any, value: Any) -> Any:
    if isinstance(kind, type) and issubclass(kind, Snapshot):
        return kind.take(value)
    return kind(value) if isinstance(kind, type) and issubclass(kind, Choice) else listed(value)
