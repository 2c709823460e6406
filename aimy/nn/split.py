"""Divides a table's rows into those to learn from, to stop by and to be tested on."""

from dataclasses import dataclass

import numpy as np

from aimy.kernel.records import Ints
from aimy.settings.base import InputError
from aimy.settings.nn import TrainingSettings

USUAL_VALIDATION = 0.1
FEW_ROWS = 100
"""With fewer, none are kept back unless asked: XOR cannot spare one of its four."""


@dataclass(frozen=True)
class Split:
    training: Ints
    validation: Ints
    test: Ints


def split(count: int, settings: TrainingSettings, own_validation: int) -> Split:
    """Split `count` rows at random. Validation rows of the caller's own follow them."""
    share = settings.validation
    if own_validation:
        share = 0.0
    elif share is None:
        share = USUAL_VALIDATION if count >= FEW_ROWS else 0.0
    validation, test = int(share * count), int(settings.test * count)
    if validation + test >= count:
        raise InputError(f"validation and test leave none of the {count} rows to train on")
    order = np.random.default_rng(settings.seed).permutation(count)
    tested, watched, taught = map(np.sort, np.split(order, [test, test + validation]))
    return Split(taught, np.append(watched, count + np.arange(own_validation)), tested)
