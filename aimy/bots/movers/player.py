"""The `player` mover makes up a path in the style of a game's recorded players.

It strafes, stops, jumps, steers in the air and looks about as they did, but repeats none of them.
Each match draws one of the styles in assets/players, which scripts/fit_player.py writes.

Of two networks, the planner draws where the player will be in 0.7 s, how fast it will be going and
which way it will face. The stepper then draws each turn on the way there. A stepper alone is right
from turn to turn, but its errors add up over the flight of a rocket, and Onno learns less from it.
Both work in the frame of the way that the player faces, with speeds in units of its run speed.
"""

import json
import math
from functools import cache
from typing import Annotated, Any

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.bots.bot import Thinker
from aimy.bots.movers.puppet import Puppet, Step, new_puppet, take_step
from aimy.bots.onno.mixture import draw
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.records import Floats, Singles
from aimy.kernel.rng import Rng, below, uniform
from aimy.kernel.vec import Point, Vec, along, between, clamp, get, length, put, scaled, within
from aimy.nn.layers import Layer, units_of
from aimy.nn.mlp import MLP
from aimy.nn.row import forward
from aimy.settings.clock import TURN_S
from aimy.settings.files import ASSETS
from aimy.settings.match import BotSettings

PLAN_TURNS = 14
TURNS_KEPT = 32
LAGS = (0, 1, 2, 3, 5, 8, 12, 18, 27)
"""Its velocity is given as it was so many turns ago."""
SPANS = (0, 1, 2, 4, 8, 14, 27)
"""Its turning is given between each of these lags and the next."""
PAST_INPUTS = 2 * len(LAGS) + len(SPANS) - 1 + 6
PLAN_INPUTS = 11
PLAN_OUTPUTS, STEP_OUTPUTS = 5, 4
PUSH_UNIT, TURN_UNIT, LIFT_UNIT = 0.2, math.degrees(0.1), 0.1
"""What an output of 1 changes in a turn: in run speeds, in degrees, and in metres of climb."""
FASTEST, HIGHEST = 3.0, 8.0
"""In run speeds, and in metres."""
LAYERS, MOST_WEIGHTS, MOST_SIGNALS = 3, 16_384, 512
QUANTILES = 41
TEMPERATURE = 0.7
"""The share of each Gaussian's spread that is drawn. At 1 their tails outrun any real player."""
SHORTEST_STRETCH_S, LONGEST_STRETCH_S = 2.0, 16.0
"""Between cuts, as a recording has them."""

Style = dict[str, Any]


class Gait:
    """The last steps, and the plan."""

    run_speed: float
    turns: int
    steps: Annotated[list[Step], TURNS_KEPT]
    """Step n is kept at n % TURNS_KEPT."""
    turns_left: int
    way: Point
    """From here to the end of the plan."""
    last_stride: Point
    last_yaw: float


@kernel
def past(gait: Gait, lag: int) -> Step:
    return gait.steps[(gait.turns - lag) % TURNS_KEPT]


@kernel
def remember(gait: Gait, step: Step) -> None:
    gait.turns, gait.turns_left = gait.turns + 1, gait.turns_left - 1
    gait.steps[gait.turns % TURNS_KEPT] = step
    put(gait.way, along(gait.way, Vec(step.x, step.y, 0.0), -1.0))


@kernel
def describe_past(inputs: Singles, gait: Gait) -> None:
    """Fill the first PAST_INPUTS inputs."""
    for i in range(len(LAGS)):
        pace = _pace(gait, _stride(gait, LAGS[i]))
        if 0 < LAGS[i] < 3:  # Neighbouring turns are so alike that their difference says more.
            pace = _pace(gait, between(_stride(gait, LAGS[i] - 1), _stride(gait, LAGS[i])))
            pace = scaled(pace, 3.0)
        inputs[2 * i], inputs[2 * i + 1] = clamp(pace.x, 4.0), clamp(pace.y, 4.0)
    for i in range(len(SPANS) - 1):
        turned = past(gait, SPANS[i]).yaw - past(gait, SPANS[i + 1]).yaw
        usual = 2.0 * TURN_UNIT * (SPANS[i + 1] - SPANS[i]) ** 0.8
        inputs[2 * len(LAGS) + i] = clamp(turned / usual, 4.0)
    height = past(gait, 0).height
    others = (
        height,
        4.0 * (height - past(gait, 1).height),
        4.0 * (past(gait, 1).height - past(gait, 2).height),
        1.0 if height > 0.03 else 0.0,
        past(gait, 7).height,
        length(_pace(gait, _stride(gait, 0))) - 0.7,
    )
    for i in range(len(others)):
        inputs[PAST_INPUTS - len(others) + i] = clamp(others[i], 4.0)


@kernel
def describe_plan(inputs: Singles, gait: Gait) -> None:
    """Fill the PLAN_INPUTS after the first PAST_INPUTS."""
    left, now = gait.turns_left, _pace(gait, _stride(gait, 0))
    needed = scaled(_pace(gait, get(gait.way)), 1.0 / left)
    short, change = between(now, needed), between(now, _pace(gait, get(gait.last_stride)))
    turn = math.radians(gait.last_yaw - past(gait, 0).yaw)
    plan = (
        2.0 * short.x,
        2.0 * short.y,
        6.0 * short.x / left,
        6.0 * short.y / left,
        change.x,
        change.y,
        turn,
        4.0 * turn / left,
        2.0 * left / PLAN_TURNS - 1.0,
        2.0 / left,
        1.0 if length(needed) < 0.02 else 0.0,
    )
    for i in range(PLAN_INPUTS):
        inputs[PAST_INPUTS + i] = clamp(plan[i], 4.0)


@kernel
def plan_to_outputs(outputs: Floats, gait: Gait) -> None:
    """The mean velocity, by how much the last will differ from that, and the turn in radians."""
    mean = scaled(_pace(gait, get(gait.way)), 1.0 / PLAN_TURNS)
    last = between(mean, _pace(gait, get(gait.last_stride)))
    outputs[0], outputs[1], outputs[2], outputs[3] = 2.0 * mean.x, 2.0 * mean.y, last.x, last.y
    outputs[4] = math.radians(gait.last_yaw - past(gait, 0).yaw)


@kernel
def plan_from_outputs(gait: Gait, outputs: Floats) -> None:
    mean = _stride_at(gait, outputs[0] / 2.0, outputs[1] / 2.0)
    put(gait.way, scaled(mean, float(PLAN_TURNS)))
    put(gait.last_stride, along(mean, _stride_at(gait, outputs[2], outputs[3]), 1.0))
    gait.last_yaw, gait.turns_left = past(gait, 0).yaw + math.degrees(outputs[4]), PLAN_TURNS


@kernel
def step_to_outputs(outputs: Floats, gait: Gait, step: Step) -> None:
    """The change of velocity, the turn, and the change of climb."""
    push = _pace(gait, between(_stride(gait, 0), Vec(step.x, step.y, 0.0)))
    outputs[0], outputs[1] = push.x / PUSH_UNIT, push.y / PUSH_UNIT
    outputs[2] = (step.yaw - past(gait, 0).yaw) / TURN_UNIT
    outputs[3] = (step.height - _coasting_height(gait)) / LIFT_UNIT


@kernel
def step_from_outputs(step: Step, gait: Gait, outputs: Floats) -> None:
    stride = along(_stride(gait, 0), _stride_at(gait, outputs[0], outputs[1]), PUSH_UNIT)
    kept = min(1.0, FASTEST / (length(_pace(gait, stride)) + 1e-9))
    step.x, step.y = kept * stride.x, kept * stride.y
    step.yaw = past(gait, 0).yaw + TURN_UNIT * outputs[2]
    step.height = within(_coasting_height(gait) + LIFT_UNIT * outputs[3], 0.0, HIGHEST)


@kernel
def _coasting_height(gait: Gait) -> float:
    return 2.0 * past(gait, 0).height - past(gait, 1).height


@kernel
def _stride(gait: Gait, lag: int) -> Vec:
    return Vec(past(gait, lag).x, past(gait, lag).y, 0.0)


@kernel
def _pace(gait: Gait, stride: Vec) -> Vec:
    """From metres a turn to run speeds, forward and to the left."""
    return _turned(stride, -past(gait, 0).yaw, 1.0 / (gait.run_speed * TURN_S))


@kernel
def _stride_at(gait: Gait, forward: float, left: float) -> Vec:
    return _turned(Vec(forward, left, 0.0), past(gait, 0).yaw, gait.run_speed * TURN_S)


@kernel
def _turned(vector: Vec, degrees: float, scale: float) -> Vec:
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    return Vec(cos * vector.x - sin * vector.y, sin * vector.x + cos * vector.y, 0.0)


class Generator:
    layers: Annotated[list[Layer], LAYERS]
    weights: Annotated[Singles, MOST_WEIGHTS]


class Player(Puppet):
    planner: Generator
    stepper: Generator
    signals: Annotated[Singles, MOST_SIGNALS]
    drawn: Annotated[Floats, PLAN_OUTPUTS]
    gait: Gait
    speeds: Annotated[Floats, 2, QUANTILES]
    """Quantiles of the speed that the networks draw, and of the recorded one. Mapping the one to
    the other brings back what Gaussians blur: standing quite still, and running flat out."""
    heights: Annotated[Floats, 2, QUANTILES]
    step: Step
    cut_s: float


@cache
def styles() -> list[Style]:
    found = [json.loads(path.read_bytes()) for path in sorted((ASSETS / "players").glob("*.json"))]
    return [s | {name: MLP.from_plain(s[name]) for name in ("planner", "stepper")} for s in found]


def new_player(
    name: str, settings: BotSettings, rng: Rng, style: Style | None = None
) -> Thinker[Player]:
    bot = new_puppet(name, think, rng, faceless=False)
    mind, style = bot.mind, style or styles()[below(rng, len(styles()))]
    mind.gait.run_speed = style["run_speed"]
    mind.speeds[:], mind.heights[:] = style["speeds"], style["heights"]
    for generator, net in ((mind.planner, style["planner"]), (mind.stepper, style["stepper"])):
        generator.layers[:], generator.weights[: len(net.weights)] = net.layers, net.weights
    return bot


@plug_kernel
def think(mind: Player, senses: Senses, stage: Stage, command: Command) -> None:
    gait, step = mind.gait, mind.step
    describe_past(mind.signals[:], gait)
    if gait.turns_left == 0:
        _generate(mind, mind.planner, mind.drawn[:PLAN_OUTPUTS])
        plan_from_outputs(gait, mind.drawn[:])
    describe_plan(mind.signals[:], gait)
    _generate(mind, mind.stepper, mind.drawn[:STEP_OUTPUTS])
    step_from_outputs(step, gait, mind.drawn[:])
    remember(gait, step)
    speed = math.hypot(step.x, step.y) / TURN_S + 1e-9
    stretch = _mapped(speed, mind.speeds[:]) / speed
    step.x, step.y = stretch * step.x, stretch * step.y
    step.height = _mapped(step.height, mind.heights[:])
    step.follows_cut = senses.time_s >= mind.cut_s
    if step.follows_cut:
        mind.cut_s = senses.time_s + uniform(mind.rng, SHORTEST_STRETCH_S, LONGEST_STRETCH_S)
    take_step(mind, step, senses, stage, command)


@kernel
def _generate(mind: Player, generator: Generator, drawn: Floats) -> None:
    forward(generator.layers[:], generator.weights[:], mind.signals[:])
    draw(drawn, mind.signals[units_of(generator.layers[LAYERS - 1])], TEMPERATURE, mind.rng)


@kernel
def _mapped(value: float, quantiles: Floats) -> float:
    i = 1
    while i < QUANTILES - 1 and quantiles[0, i] < value:
        i += 1
    share = (value - quantiles[0, i - 1]) / (quantiles[0, i] - quantiles[0, i - 1] + 1e-9)
    low, high = quantiles[1, i - 1], quantiles[1, i]
    return float(low + within(share, 0.0, 1.0) * (high - low))
