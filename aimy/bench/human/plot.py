"""People's traces beside the bot's in the same episodes, and the features that differ most."""

from typing import TYPE_CHECKING

import numpy as np

from aimy.bench.human.judge import telltales
from aimy.fit.kinds import FLICKS, Kind
from aimy.fit.scenes import Traces

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import SubFigure

EXAMPLES, TELLTALES = 3, 5


def draw_kind(half: "SubFigure", kind: Kind, people: Traces, bot: list[Traces], seed: int) -> None:
    grid = half.add_gridspec(EXAMPLES + 1, 2)
    examples = np.random.default_rng(seed).choice(len(people.yaw), EXAMPLES, replace=False)
    for line, episode in enumerate(examples):
        left = half.add_subplot(grid[line, 0], ylabel="yaw, degrees")
        right = half.add_subplot(grid[line, 1], sharex=left, sharey=left)
        right.tick_params(labelleft=False)
        _draw_trace(left, kind, people, episode, "C0")
        _draw_trace(right, kind, bot[0], episode, "C2")
        if line == 0:
            left.set_title("A person")
            right.set_title("The bot in their place")
            left.legend(fontsize="small")
    left.set_xlabel("seconds")
    worst = telltales(kind.judged(people), list(map(kind.judged, bot)))
    names, distances = list(worst)[:TELLTALES], list(worst.values())[:TELLTALES]
    bars = half.add_subplot(grid[EXAMPLES, :], xlim=(0, 1), yticks=[])
    bars.bar_label(bars.barh(-np.arange(TELLTALES), distances, color="C2"), names, padding=4)
    bars.set(title="What gives the bot away", xlabel="Kolmogorov–Smirnov distance from people")


def _draw_trace(chart: "Axes", kind: Kind, traces: Traces, episode: int, colour: str) -> None:
    count = traces.shot[episode] + 1 if kind == FLICKS else traces.yaw.shape[1]
    times, origin = np.arange(count) / kind.rate, traces.enemy[episode, 0]
    yaw = traces.yaw[episode, :count] - origin
    chart.plot(times, traces.enemy[episode, :count] - origin, "--", color="grey", label="enemy")
    chart.plot(times, yaw, color=colour, label="view")
    if kind == FLICKS:
        chart.plot(times[-1], yaw[-1], "o", color=colour, label="shot")
