"""A learning rate and the ways that it falls, for correctors and networks alike."""

from typing import Annotated

from pydantic import Field

from aimy.settings.base import Choice

Rate = Annotated[float, Field(gt=0, le=1000)]


class Decay(Choice):
    EXPONENTIAL = 0
    LINEAR = 1
    NONE = 2
