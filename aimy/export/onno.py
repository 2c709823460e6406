"""onno-split with no arena: the same forecast, for a standalone aim."""

from typing import Annotated

import numpy as np

from aimy.aim.game.standalone import Standalone, begin_frame, begin_turn, end_frame, end_turn
from aimy.aim.pipeline.choice import choose_shot
from aimy.bots.hindsight.wave import start_wave
from aimy.bots.onno.forecast import (
    History,
    add_network_futures,
    ask_for_room,
    begin_forecast,
    describe_enemy,
    end_forecast,
    follow_enemy,
    forget_enemy,
)
from aimy.bots.onno.mixture import EACH, FUTURES
from aimy.bots.onno.network import MOST_LAYERS, MOST_SIGNALS, MOST_UNITS, MOST_WEIGHTS, Network
from aimy.bots.routes.lookout import await_enemy
from aimy.bots.routes.memory import Routes, forget, unpack
from aimy.bots.routes.trust import Trust
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Singles
from aimy.kernel.vec import ZERO, Vec, flat, is_usable, length, put, scaled
from aimy.nn.activation import Single, tanh
from aimy.nn.layers import Layer, matrices, weight_count
from aimy.settings.arena import PhysicsSettings

WEIGHT_UNIT = 0.001
"""Weights are whole numbers of these. More digits would only lengthen the file."""
RUN_SPEED = PhysicsSettings().run_speed
"""The unit of speed that the network was trained in."""


class Predictor:
    """A trained network. Its signals are the inputs, and then each layer's units."""

    layers: Annotated[list[Layer], MOST_LAYERS]
    layer_count: int
    weights: Annotated[Floats, MOST_WEIGHTS]
    """Layer after layer: every unit's weight on one input, then on the next, and last its bias."""
    signals: Annotated[Singles, MOST_SIGNALS]
    sums: Annotated[Floats, MOST_UNITS]
    outputs: Annotated[Singles, EACH * FUTURES]


class OnnoStandalone(Standalone):
    """A bot's aim, which foresees where its target will go. It decides 20 turns a second."""

    predictor: Predictor
    history: History
    trust: Trust
    routes: Routes
    """What it has learned of the map. Bots can share theirs."""


def take_predictor(predictor: Predictor, network: Network) -> None:
    layers = network.layers[: network.layer_count]
    tables = matrices(layers, network.weights[: network.weight_count])
    weights = np.concatenate([table.T.ravel() for table in tables])
    predictor.layers, predictor.layer_count = network.layers, network.layer_count
    predictor.weights[: len(weights)] = np.rint(weights / WEIGHT_UNIT)


def weights_in_use(predictor: Predictor) -> Floats:
    return predictor.weights[: weight_count(predictor.layers[: predictor.layer_count])]


@kernel
def update(
    aim: OnnoStandalone, routes: Routes, seconds: float, seen: bool, offset: Vec, velocity: Vec
) -> None:
    """Let a frame pass, with its own routes or with some that it shares."""
    frame_s = begin_frame(aim, seconds)
    while begin_turn(aim, frame_s, seen, offset, velocity):
        if aim.is_new_target:
            aim.is_new_target = False
            forget_enemy(aim.history)
        facing = flat(aim.target_facing)
        size = length(facing)
        is_known = is_usable(size) and size > 0.0
        put(aim.enemy.facing, scaled(facing, 1.0 / size) if is_known else ZERO)
        follow_enemy(aim.history, aim.trust, routes, aim.own, aim.enemy, 0)
        if aim.enemy.visible:
            _forecast(aim, routes)
        else:
            await_enemy(aim.pipeline, aim.history.follower, routes, aim.target, aim.own)
        end_turn(aim)
    end_frame(aim, frame_s)


@kernel
def load_routes(aim: OnnoStandalone) -> None:
    """Go back to the routes that it was exported with."""
    forget(aim.routes)
    unpack(aim.routes, aim.routes.exported, 0.0)


@kernel
def forget_routes(aim: OnnoStandalone) -> None:
    """Call it when the map changes."""
    forget(aim.routes)


@kernel
def _forecast(aim: OnnoStandalone, routes: Routes) -> None:
    history, target, enemy, launcher = aim.history, aim.target, aim.enemy, aim.pipeline.launcher
    start_wave(history.wave, 0, history.trail, launcher, RUN_SPEED)
    begin_forecast(history, routes, target, aim.own, enemy, launcher)
    describe_enemy(aim.predictor.signals, history, target.rays, aim.own, aim.unloaded_s)
    _feed_forward(aim.predictor)
    add_network_futures(target, aim.predictor.outputs, history.wave, enemy)
    end_forecast(history, aim.trust, target, launcher)
    choose_shot(target, enemy, aim.own, launcher, aim.lead)
    ask_for_room(target.rays, history.wave, enemy)


@kernel
def _feed_forward(predictor: Predictor) -> None:
    """An input at a time, so that no sum waits for the one before."""
    signals, last = predictor.signals, predictor.layer_count - 1
    for index in range(last + 1):
        layer = predictor.layers[index]
        first, units = layer.first_unit, layer.units
        biases = layer.first_weight + layer.inputs * units
        for unit in range(units):
            predictor.sums[unit] = predictor.weights[biases + unit]
        for i in range(layer.inputs):
            signal, row = float(signals[layer.first_input + i]), layer.first_weight + i * units
            for unit in range(units):
                # sum = bias + Σ wᵢ·xᵢ
                predictor.sums[unit] += predictor.weights[row + unit] * signal
        for unit in range(units):
            total = WEIGHT_UNIT * predictor.sums[unit]
            if index == last:
                predictor.outputs[unit] = total
            else:
                signals[first + unit] = tanh(Single(total))
