"""What is saved of what a bot knows of its enemies: Onno's networks, and the knn gun's log."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from aimy.bots.guns.knn import FEATURES, LOG_ROWS, Log
from aimy.bots.onno.brain import EXAMPLES_KEPT, MOST_TARGETS, Brain
from aimy.files.snapshot import Count, Number, SavedRng, Size, Snapshot, exactly, listed
from aimy.kernel.records import columns
from aimy.settings.base import InputError, Settings, Share

VECTORS = ("weights", "gradient", "means", "squares")


class SavedHomework(Snapshot):
    """How surprised an onno-split is, which sets how fast it learns."""

    puzzlement: Number
    alarm: Share


class SavedPatience(Snapshot):
    """The damage that an Onno usually expects of a shot."""

    usual: Number


class SavedLog(Snapshot):
    count: Count
    rows: list[Annotated[list[Number], exactly(FEATURES + 2)]]
    """Each situation, then the away and across that followed it."""

    @classmethod
    def take(cls, record: Any, **others: Any) -> Self:
        rows = np.vstack([record.situations, record.away, record.across]).T
        return super().take(record, rows=listed(rows[: record.count]), **others)

    def restore(self, record: Log) -> None:
        if len(self.rows) != (kept := min(self.count, LOG_ROWS)):
            raise InputError(f"log has {len(self.rows)} rows; expected {kept}")
        *situations, away, across = np.reshape(self.rows, (kept, FEATURES + 2)).T
        record.count, record.situations[:, :kept] = self.count, situations
        record.away[:kept], record.across[:kept] = away, across


class SavedBrain(Settings):
    """A network's weights, Adam's state and its examples."""

    sizes: list[int]
    weights: list[Number]
    gradient: list[Number]
    means: list[Number]
    squares: list[Size]
    rate: Annotated[float, Field(ge=0, le=1)]
    rng: SavedRng
    studied: Count
    remembered: Count
    inputs: list[list[Number]]
    """A row for each example that it still remembers."""
    targets: list[list[Number]]

    @classmethod
    def take(cls, brain: Brain) -> Self:
        sizes = _sizes(brain)
        examples = columns(brain.examples)[: brain.remembered]
        return cls.of(
            sizes=sizes,
            **{name: listed(getattr(brain, name)[: brain.weight_count]) for name in VECTORS},
            rate=brain.rate,
            rng=SavedRng.take(brain.rng),
            studied=int(brain.studied),
            remembered=int(brain.remembered),
            inputs=listed(examples["inputs"][:, : sizes[0]]),
            targets=listed(examples["targets"]),
        )

    def restore(self, brain: Brain) -> None:
        """Into a brain that has been built, whose shape this must fit."""
        if self.sizes != (sizes := _sizes(brain)):
            raise InputError(f"sizes are {self.sizes}; expected {sizes}")
        for name in VECTORS:
            if len(values := getattr(self, name)) != brain.weight_count:
                raise InputError(f"{name} has {len(values)} numbers; expected {brain.weight_count}")
            getattr(brain, name)[: brain.weight_count] = values
        count = min(self.remembered, EXAMPLES_KEPT)
        for name, width in (("inputs", sizes[0]), ("targets", MOST_TARGETS)):
            if [len(row) for row in getattr(self, name)] != [width] * count:
                raise InputError(f"{name} must be {count} rows of {width} numbers")
            rows = np.reshape(getattr(self, name), (count, width))
            columns(brain.examples)[name][:count, :width] = rows
        brain.rate, brain.studied, brain.remembered = self.rate, self.studied, self.remembered
        self.rng.restore(brain.rng)


def _sizes(brain: Brain) -> list[int]:
    layers = brain.layers[: brain.layer_count]
    return [int(layers[0].inputs), *(int(layer.units) for layer in layers)]
