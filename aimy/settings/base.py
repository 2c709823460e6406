"""What all settings share: named choices, validation and layering."""

import shlex
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import CoreSchema, core_schema

Share = Annotated[float, Field(ge=0, le=1)]


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names the cause."""


class Choice(IntEnum):
    """One of a few options: an integer in kernels, a lower-case name everywhere else."""

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")

    def __repr__(self) -> str:
        return str(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @classmethod
    def named(cls, name: object) -> Self:
        """The option with this name, in any letter case."""
        for option in cls:
            if str(option) == str(name).lower().replace("_", "-"):
                return option
        raise InputError(f"{name!r} is not one of {', '.join(map(str, cls))}")

    def next(self) -> Self:
        """The option after this one, wrapping round."""
        options = list(type(self))
        return options[(options.index(self) + 1) % len(options)]

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        as_name = core_schema.plain_serializer_function_ser_schema(str)
        return core_schema.no_info_plain_validator_function(cls.named, serialization=as_name)


class Settings(BaseModel):
    """A group of settings. Groups combine by inheritance, so every name is a flag of its own."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def of(cls, /, **values: Any) -> Self:
        """Validate the values, or say in one line what is wrong with the first bad one."""
        try:
            return cls(**values)
        except ValidationError as error:
            raise InputError(explain(error)) from None

    def given(self) -> dict[str, Any]:
        """The values that were set, leaving out those that fell to their defaults."""
        return {name: getattr(self, name) for name in self.model_fields_set}

    def but(self, **changes: Any) -> Self:
        """A copy with some values changed."""
        return self.of(**self.given() | changes)

    def over(self, fallback: Mapping[str, Any]) -> Self:
        """A copy that takes whatever was not set from the fallback, such as a scene."""
        return self.of(**{**fallback, **self.given()})

    def as_flags(self) -> str:
        """The flags that give these settings, quoted for a shell."""
        return shlex.join(_flags("-", self.model_dump(mode="json", exclude_unset=True)))


def _flags(prefix: str, values: Mapping[str, Any]) -> Iterator[str]:
    for name, value in values.items():
        flag = f"{prefix}{'-' if prefix == '-' else '.'}{name.replace('_', '-')}"
        if isinstance(value, dict):
            yield from _flags(flag, value)
        elif isinstance(value, bool):
            yield flag if value else f"--no{flag[1:]}"
        elif value is not None:
            yield from (
                f"{flag}={item}" for item in (value if isinstance(value, list) else [value])
            )


class Seeded(Settings):
    seed: Annotated[int, Field(ge=0, lt=2**62)] = 0
    """Seed of all random numbers: the same settings and seed give the same run."""


def explain(error: ValidationError) -> str:
    """The first fault that validation found, as one line."""
    fault = error.errors()[0]
    cause = fault["msg"].removeprefix("Value error, ")
    if not fault["loc"]:
        return cause
    place = ".".join(map(str, fault["loc"]))
    if fault["type"] in {"value_error", "missing", "extra_forbidden", "too_short", "too_long"}:
        return f"{place}: {cause}"
    return f"{place}: {cause}, not {fault['input']!r:.60}"
