"""`aimy train`: in rounds, Onno plays, hindsight labels what it saw, and Adam fits its networks.

Each round's examples come from play with the networks of a round before. So Onno learns what to
do in the very situations that its own mistakes lead to, which a fixed table could not teach it.
Inputs and labels are those that it would learn from in a match: both come from its senses.
"""

import math
import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from aimy.bots.names import Onno
from aimy.bots.onno.design import Design, design_of, onno_maker, shipped
from aimy.bots.table import Maker
from aimy.files.lookup import find_walks
from aimy.files.signals import deferred_signals
from aimy.files.tables import messages, with_progress
from aimy.files.weights import Trained, write_weights
from aimy.kernel.records import Singles
from aimy.nn.mlp import MLP
from aimy.nn.training import train
from aimy.settings.base import InputError
from aimy.settings.clock import TICKS_A_SECOND
from aimy.training.scenes import VALIDATION, Players, Scenes
from aimy.training.settings import TrainSettings

MATCH_TICKS = 180 * TICKS_A_SECOND
"""A match gives fewer examples than a network keeps."""
FIRST_RATE, LAST_RATE = 3e-3, 5e-5
FINE_TUNING_RATE = 4e-4
PATIENCE = 2

Examples = tuple[Singles, ...]
"""Inputs and targets."""
Round = tuple[MLP, float, int]
"""The network after it, its loss on the validation matches, and its count of examples."""


def train_and_save(kind: Onno, settings: TrainSettings, out: Path) -> None:
    """If it is stopped, or has traces that it might learn by heart, it writes the network as it
    was when its validation loss was lowest."""
    traces = find_walks(settings.mover, settings).values()
    players = Players.of([walk for walks in traces for walk in walks], settings.share)
    best, lowest, rounds, examples = None, math.inf, 0, 0
    console, pool = messages(), ThreadPoolExecutor(os.cpu_count())
    steps = _rounds(kind, settings, players, pool)
    try:
        for net, loss, more in with_progress(steps, str(kind), settings.rounds, console):
            with deferred_signals():
                rounds, examples = rounds + 1, examples + more
                is_finished = rounds == settings.rounds and not players.seen
                if rounds == 1 or is_finished or loss < lowest:
                    best, lowest = net.copy(), loss
            console.print(f"round {rounds}/{settings.rounds}: validation loss {loss:.4f}")
    finally:
        pool.shutdown(cancel_futures=True)
        if best:
            routes = players.routes() if kind == Onno.ONNO_SPLIT else {}
            met = {name: len(each) for walk in players.known for name, each in walk.stretches()}
            trained = Trained(seen=players.seen, seen_steps=met, routes=routes)
            write_weights(out, kind, best, settings, trained)
            source = f"from {rounds} of {settings.rounds} rounds and {examples:,} examples"
            console.print(f"Wrote {out}, {source}. Measure it: aimy bench duel --gun {out}")


def _rounds(kind: Onno, settings: TrainSettings, who: Players, pool: Executor) -> Iterator[Round]:
    """Fitting takes one core, so the others meanwhile play the next round."""
    design, seed, is_tuned = design_of(kind), settings.seed, settings.fine_tune
    net = shipped(str(kind)).copy() if is_tuned else design.untrained(seed)
    first_rate = FINE_TUNING_RATE if is_tuned else FIRST_RATE
    taught, watched = Scenes(settings, who.taught), Scenes(settings, who.watched)
    kept_back = math.ceil(VALIDATION * settings.matches)

    def play_round(number: int) -> tuple[Iterator[Examples], Iterator[Examples]]:
        """Begin its matches, for training and for validation, with the network as it is."""
        onno = onno_maker(kind, net.copy())
        first, play = kept_back + number * settings.matches, partial(_play, design, onno)
        lessons = pool.map(partial(play, taught), range(first, first + settings.matches))
        return lessons, pool.map(partial(play, watched), range(kept_back))

    playing = play_round(0)
    for number in range(settings.rounds):
        training, validation = map(_joined, playing)
        if number + 1 < settings.rounds:
            playing = play_round(number + 1)
        rate, next_rate = (_rate(first_rate, n / settings.rounds) for n in (number, number + 1))
        fit = partial(train, scale=False, epochs=settings.epochs, patience=PATIENCE, seed=number)
        if not (len(training[0]) and len(validation[0])):
            raise InputError("the paths, or their --share, are too short to learn from")
        fit = partial(fit, rate=rate, final_rate=next_rate / 4.0)
        history = fit(net, training[0], training[1], validation=validation, loss=design.loss)
        yield net, min(history.validation, default=math.nan), len(training[0])


def _joined(matches: Iterator[Examples]) -> Examples:
    return tuple(map(np.vstack, zip(*matches, strict=True)))


def _play(design: Design[Any], onno: Maker, scenes: Scenes, number: int) -> Examples:
    match = scenes.stage(onno, number)
    network = match.bots[0].networks()[design.field]
    network.rate, network.examples_a_turn = FIRST_RATE, 0  # It remembers, and does not study.
    match.advance(MATCH_TICKS)
    inputs, targets = network.inputs[: network.stored], network.targets[: network.stored]
    return inputs[:, : design.sizes[0]].copy(), targets[:, : design.targets].copy()


def _rate(first_rate: float, progress: float) -> float:
    """Half a cosine wave, from the first rate down to the last."""
    return LAST_RATE + (first_rate - LAST_RATE) * (1.0 + math.cos(math.pi * progress)) / 2.0
