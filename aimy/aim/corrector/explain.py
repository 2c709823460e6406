"""What the mpc rule has learned and is doing, in plain figures for a window to show."""

from collections.abc import Iterator

from aimy.aim.corrector.learner import Memory
from aimy.aim.corrector.mpc import model as terms
from aimy.aim.corrector.mpc.estimate import Mpc
from aimy.aim.corrector.mpc.model import Motion, drag, push_of, simulate
from aimy.kernel.records import new
from aimy.settings.clock import TURNS_A_SECOND

GOOD_MISFIT = 0.25


def has_good_model(mpc: Mpc) -> bool:
    return bool(mpc.replay.stored and mpc.fit.blind_misfit < GOOD_MISFIT)


def findings(mpc: Mpc) -> Iterator[tuple[str, str]]:
    """Each part of the model that is in use."""
    model, values = mpc.model, mpc.model.terms.tolist()
    yield "delay", f"{model.delay} turn{'' if model.delay == 1 else 's'}"
    yield "first response", f"{values[terms.ON_PUSH]:.2f}"
    yield "momentum", f"{1 - drag(model):z.2f}"
    for name, weights in (
        ("requests recalled", values[terms.ON_PUSH : terms.ON_TURN]),
        ("turns recalled", values[terms.ON_TURN : terms.BIAS]),
    ):
        if (count := sum(map(bool, weights))) > 1:
            yield name, str(count)
    for name, value, form in (
        ("dead zone", max(values[terms.DEAD_ZONE], values[terms.THRESHOLD]), "{:.1f}°"),
        ("curve", values[terms.POWER] and 1 + values[terms.POWER], "{:.2f}"),
        ("gain when large", values[terms.BOOST] and 1 + values[terms.BOOST], "{:.1f}×"),
        ("top speed", values[terms.TOP_SPEED] * TURNS_A_SECOND, "{:,.0f}°/s"),
        ("acceleration", values[terms.TOP_ACCELERATION] * TURNS_A_SECOND**2, "{:,.0f}°/s²"),
        ("largest push", values[terms.TOP_PUSH], "{:.0f}°"),
        ("change of push", values[terms.TOP_SLEW], "{:.0f}°"),
        ("grain", round(mpc.fit.grain, 1), "{:.1f}°"),
    ):
        if value:
            yield name, form.format(value)


def turns_of_model(mpc: Mpc, requests: list[float]) -> list[float]:
    """How the model answers these requests, from rest."""
    model, motion = mpc.model, new(Motion)
    late = [0.0] * model.delay + requests
    return [simulate(model, motion, push_of(model, request)) for request in late[: len(requests)]]


def plan_arithmetic(mpc: Mpc, memory: Memory) -> dict[str, float]:
    """From the last desired turn to the last request, in degrees."""
    drift = mpc.model.delay * memory.goals[memory.now].speed
    return {
        "desired turn": memory.desired,
        "+ the goal's move during the delay": drift,
        "− turns already under way": mpc.under_way,
        "= what is left to turn": memory.desired + drift - mpc.under_way,
        "the request that the plan begins with": memory.request,
    }
