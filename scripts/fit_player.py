"""Fit a style of the `player` mover to one game's recordings, which must have a yaw column.

python scripts/fit_player.py FOLDER assets/players/GAME.json --credit "Where they came from"

It takes the flags that say how to read a trace, such as --player and --units-a-metre.
"""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from cyclopts import Parameter, run

from aimy.bots.movers.player import (
    PAST_INPUTS,
    PLAN_INPUTS,
    PLAN_OUTPUTS,
    PLAN_TURNS,
    QUANTILES,
    STEP_OUTPUTS,
    TURNS_KEPT,
    Gait,
    Style,
    describe_past,
    describe_plan,
    new_player,
    plan_to_outputs,
    remember,
    step_to_outputs,
)
from aimy.bots.movers.replay import Walk
from aimy.bots.onno.mixture import mixture_loss
from aimy.bots.table import maker
from aimy.files.recording import Recording, run_speed, summary
from aimy.files.trace import read_recordings
from aimy.kernel.learned import listed
from aimy.kernel.records import Floats, columns, new
from aimy.match.duel import new_duel
from aimy.nn.mlp import MLP
from aimy.nn.training import train
from aimy.settings.clock import TICKS_A_TURN, TURN_S
from aimy.settings.match import DuelSettings
from aimy.settings.trace import TraceSettings

HIDDEN = (48, 32)
PLANNER_GAUSSIANS, STEPPER_GAUSSIANS = 12, 8
EPOCHS = 14
SKIPPED_ROWS = (0, 1, 2)
"""Each stretch is taken from each of its first rows, so that the turns fall between other rows."""
WILDEST = 8.0


def stretches_of(recording: Recording) -> list[Any]:
    """The steps of each, and of its mirror image."""
    stretches = []
    for skipped in SKIPPED_ROWS:
        rows = [
            slice(r.start + skipped, r.stop) for r in recording.stretches if r.stop - r.start > 3
        ]
        steps = columns(Walk.of("", recording.t, recording.position, recording.yaw, rows).steps)
        mirrored = steps.copy()
        mirrored["y"], mirrored["yaw"] = -steps["y"], -steps["yaw"]
        cuts = np.flatnonzero(steps["follows_cut"])[1:]
        stretches += [*np.split(steps, cuts), *np.split(mirrored, cuts)]
    return stretches


def examples(stretches: list[Any], speed: float) -> tuple[Floats, Floats, Floats]:
    """For each turn: the inputs, the plan that followed, and the next step of a shorter plan."""
    count = sum(max(len(steps) - PLAN_TURNS, 0) for steps in stretches)
    inputs = np.zeros((count, PAST_INPUTS + PLAN_INPUTS), np.float32)
    plans, next_steps = np.zeros((count, PLAN_OUTPUTS)), np.zeros((count, STEP_OUTPUTS))
    lengths, state, row = (
        np.random.default_rng(0).integers(PLAN_TURNS, size=count),
        new(Gait),
        0,
    )
    state.run_speed = speed
    for steps in stretches:
        path = np.cumsum(steps["x"] + 1j * steps["y"])
        for turn in range(len(steps) - PLAN_TURNS):
            for _ in range(1 if turn else TURNS_KEPT):
                remember(state, steps[turn])
            describe_past(inputs[row], state)
            plan(state, steps, path, turn, PLAN_TURNS)
            plan_to_outputs(plans[row], state)
            plan(state, steps, path, turn, 1 + lengths[row])
            describe_plan(inputs[row], state)
            step_to_outputs(next_steps[row], state, steps[turn + 1])
            row += 1
    return inputs.astype(float), plans.clip(-WILDEST, WILDEST), next_steps.clip(-WILDEST, WILDEST)


def plan(state: Gait, steps: Any, path: Any, turn: int, turns: int) -> None:
    """Take what the player did in the next turns for its plan."""
    way, last = path[turn + turns] - path[turn], steps[turn + turns]
    state.way.x, state.way.y, state.last_stride.x, state.last_stride.y = (
        way.real,
        way.imag,
        last.x,
        last.y,
    )
    state.last_yaw, state.turns_left = last.yaw, turns


def fitted(inputs: Floats, targets: Floats, gaussians: int) -> MLP:
    net = MLP([inputs.shape[1], *HIDDEN, gaussians * (1 + 2 * targets.shape[1])], skip=True)
    net.matrices[-1][:] *= 0.1
    rates = {"rate": 3e-3, "final_rate": 1e-4}
    history = train(
        net, inputs, targets, loss=mixture_loss, scale=False, validation=0, epochs=EPOCHS, **rates
    )
    print(f"{net}: loss {history.training[-1]:.3f} on {len(inputs):,} rows")
    net.weights[:] = net.weights.round(4)
    return net


def quantiles(speeds: Floats, heights: Floats) -> dict[str, Floats]:
    shares = np.linspace(0.0, 0.999, QUANTILES)
    return {"speeds": np.quantile(speeds, shares), "heights": np.quantile(heights, shares)}


def drawn_quantiles(style: Style) -> dict[str, Floats]:
    """Of half an hour of the networks' own movement."""
    unmapped = np.tile(np.linspace(0.0, 100.0, QUANTILES), (2, 1))
    player = partial(new_player, "player", style=style | {"speeds": unmapped, "heights": unmapped})
    match, rows = new_duel(DuelSettings(), 0, maker("head-on"), player, "rail"), []
    body = match.fighters[1]
    for _ in range(36_000):
        match.advance(TICKS_A_TURN)
        rows.append((np.hypot(body.velocity.x, body.velocity.y), body.position.z))
    return quantiles(*np.transpose(rows))


def main(
    recordings: Path,
    out: Path,
    *,
    credit: str = "",
    settings: Annotated[TraceSettings | None, Parameter(name="*")] = None,
) -> None:
    players = read_recordings([recordings], settings or TraceSettings())
    if any(player.yaw is None for player in players):
        raise SystemExit("Every recording needs a yaw column.")
    print(summary(players))
    speed = round(0.75 * float(np.median([run_speed(one.t, one.position) for one in players])), 1)
    stretches = [steps for one in players for steps in stretches_of(one)]
    inputs, plans, steps = examples(stretches, speed)
    style: Style = {
        "fitted_to": summary(players),
        "players": [player.name for player in players],
        "credit": credit,
        "run_speed": speed,
        "planner": fitted(inputs[:, :PAST_INPUTS], plans, PLANNER_GAUSSIANS),
        "stepper": fitted(inputs, steps, STEPPER_GAUSSIANS),
    }
    real = np.concatenate(stretches)
    recorded = quantiles(np.hypot(real["x"], real["y"]) / TURN_S, real["height"])
    for name, drawn in drawn_quantiles(style).items():
        style[name] = np.round([drawn, recorded[name]], 4).tolist()
    for name in ("planner", "stepper"):
        style[name] = style[name].to_plain() | {"weights": listed(style[name].weights)}
    out.write_text(json.dumps(style, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    run(main)
