"""The jobs of `aimy bench human`, and its plot of people's traces beside the bot's."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from aimy.bench.figures import Axes, Figure
from aimy.bench.human.judge import judge, judge_people, telltales
from aimy.bench.human.spring import tuned_spring
from aimy.bench.settings import HumanSuiteSettings
from aimy.bench.suite import Job, Suite
from aimy.export.source import EXPORTABLE
from aimy.files.lookup import find_gun
from aimy.files.tables import INTERVAL, Row, grouped
from aimy.fit.episodes import Episode, count_separate, read_fights
from aimy.fit.kinds import FLICKS, KINDS, Kind, found_in, pitch_features
from aimy.fit.likeness import Likeness, Player
from aimy.fit.scenes import Scenes, Traces, replay
from aimy.kernel.rng import new_rng
from aimy.settings.base import InputError, Values
from aimy.settings.match import BotSettings

FEWEST, FEW = 30, 80
"""Separate episodes: for a verdict, and for a judge that misses little."""
REPLAYS, PERIODS = 3, 6
TOLD, PITCH, SPRING = ((f"{n}_apart", f"{n}_apart{INTERVAL}") for n in ("told", "pitch", "spring"))
EXAMPLES = 3


def resolve(values: Values) -> HumanSuiteSettings:
    gun = find_gun(HumanSuiteSettings.of(values).bot)
    if gun.kind not in EXPORTABLE:
        raise InputError(f"bot: only an Aimy can take a recorded player's place, not {gun.kind}")
    return gun.resolve(HumanSuiteSettings, values)


def jobs(settings: HumanSuiteSettings) -> Iterator[Job]:
    found = found_in(read_fights(settings), FEWEST, "too little data")
    for seed in settings.seeds:
        yield from (partial(measure, settings, kind, found[kind], seed) for kind in KINDS)


def measure(
    settings: HumanSuiteSettings, kind: Kind, episodes: Sequence[Episode], seed: int
) -> list[Row]:
    players, groups = np.unique([each.fight.player for each in episodes], return_inverse=True)
    separate = count_separate(episodes)
    row: Row = {"kind": kind.name, "seed": seed, "players": len(players), "episodes": separate}
    row |= dict.fromkeys((*TOLD, "people_apart", *PITCH, *SPRING))
    if separate < FEWEST:
        return [row | {"given_away_by": "", "note": f"too little data: it takes {FEWEST} episodes"}]
    notes = ["few episodes, so a weak judge"] if separate < FEW else []
    if len(players) == 1:
        groups = np.arange(len(episodes)) * PERIODS // len(episodes)
        notes.insert(0, "one player, so held out by period")
    scenes, verdict = kind.scenes(episodes), partial(judge, groups=groups, separate=separate)
    traces = _replays(_bot_of(settings), scenes, seed)
    people, *bot = map(kind.judged, (scenes.people, *traces))
    row |= zip(TOLD, verdict(people, bot), strict=True)
    if np.ptp(scenes.people.pitch):
        own, *bots = (pitch_features(each, kind.rate) for each in (scenes.people, *traces))
        row |= zip(PITCH, verdict(own, bots), strict=True)
    if settings.baselines:
        spring = _replays(tuned_spring(Likeness(kind, episodes), seed), scenes, seed)
        row |= zip(SPRING, verdict(people, list(map(kind.judged, spring))), strict=True)
        row["people_apart"] = judge_people(people, groups, seed)
    worst = list(telltales(people, bot))[:3]
    return [row | {"given_away_by": "; ".join(worst), "note": "; ".join(notes)}]


def _bot_of(settings: HumanSuiteSettings) -> Player:
    own = BotSettings.of(settings.part(BotSettings))
    return partial(replay, find_gun(settings.bot).make(own, new_rng(settings.seed, 1)))


def _replays(player: Player, scenes: Scenes, seed: int) -> list[Traces]:
    return [player(scenes, REPLAYS * seed + number) for number in range(REPLAYS)]


def by_kind(rows: list[Row]) -> list[Row]:
    """More seeds make a figure steadier, but its interval is that of the players."""
    merged = []
    for group in grouped(rows, "kind").values():
        first = {column: cell for column, cell in group[0].items() if column != "seed"}
        figures = (column for column, cell in first.items() if isinstance(cell, float))
        merged.append(first | {n: float(np.mean([row[n] for row in group])) for n in figures})
    return merged


def plot(figure: Figure, settings: HumanSuiteSettings, rows: list[Row]) -> None:
    fights, kinds = read_fights(settings, quietly=True), {kind.name: kind for kind in KINDS}
    rows = [row for row in rows if row["told_apart"] is not None]
    figures = {"the bot": "told_apart", "a spring": "spring_apart", "people": "people_apart"}
    for row, half in zip(rows, figure.subfigures(1, len(rows) or 1, False)[0], strict=False):
        kind = kinds[row["kind"]]
        shares = (f"{who} {row[n]:.0%}" for who, n in figures.items() if row[n] is not None)
        half.suptitle(f"{kind.name.capitalize()}. Told from people: {', '.join(shares)}")
        scenes = kind.scenes(kind.episodes(fights))
        bot = _bot_of(settings)(scenes, REPLAYS * settings.seed)
        examples = np.random.default_rng(settings.seed).choice(len(scenes), EXAMPLES, replace=False)
        charts = half.subplots(EXAMPLES, 2, sharex="row", sharey="row")
        for (left, right), episode in zip(charts, examples, strict=True):
            _draw_trace(left, kind, scenes.people, episode, "C0")
            _draw_trace(right, kind, bot, episode, "C2")
        charts[0, 0].legend(fontsize="small")
        charts[0, 0].set(title="A person", ylabel="yaw, degrees")
        charts[0, 1].set_title("The bot in their place")
        half.supxlabel("seconds")


def _draw_trace(chart: Axes, kind: Kind, traces: Traces, episode: int, colour: str) -> None:
    count = traces.shot[episode] + 1 if kind == FLICKS else traces.yaw.shape[1]
    times, origin = np.arange(count) / kind.rate, traces.enemy[episode, 0]
    yaw = traces.yaw[episode, :count] - origin
    chart.plot(times, traces.enemy[episode, :count] - origin, "--", color="grey", label="enemy")
    chart.plot(times, yaw, color=colour, label="view")
    if kind == FLICKS:
        chart.plot(times[-1], yaw[-1], "o", color=colour, label="shot")


SUITE = Suite("human", resolve, jobs, by_kind, plot)
