"""Turns each setting of a group into a flag of its own."""

from typing import Annotated, TypeVar

from cyclopts import Parameter

T = TypeVar("T")

Flags = Annotated[T, Parameter(name="*")]
