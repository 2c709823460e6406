"""From each seed's rows to means, and to differences between guns that met the same paths."""

from collections.abc import Iterator
from statistics import fmean

from aimy.bench.duel.jobs import FIGHT, FIGURES, SCRIPTED_TARGET, UNTRAINED
from aimy.bench.settings import ALL_KNOWING
from aimy.bench.stats import mean_interval, summarise
from aimy.bots.names import SCRIPTED_GUNS, TRAINING_MOVERS
from aimy.files.tables import INTERVAL, Row, grouped

TRAINED_ON, MEAN = "training movers", "mean"
PAIRS = "paired differences"
LABELS = ("experiment", "mover", "weapon", "until_s")


def summarise_duels(seed_rows: list[Row]) -> list[Row]:
    """Each gun is set against the best scripted gun of its contest. Then, over the training
    movers and in the fight, with the first weapon, each Onno is set against its rivals."""
    lessons = _by_player([row for row in seed_rows if row["experiment"] == UNTRAINED], False)
    rows = _by_player([row for row in seed_rows if row["experiment"] != UNTRAINED], True)
    trained_on = [row for row in rows if row["mover"] in TRAINING_MOVERS]
    rows += _means(trained_on, TRAINED_ON, len(TRAINING_MOVERS))
    opponents = {row["mover"] for row in lessons}
    rows += _means(lessons, MEAN, len(opponents)) if len(opponents) > 1 else lessons
    summary, pairs = [], []
    for (experiment, mover, weapon, _), contest in grouped(rows, *LABELS).items():
        guns = {gun: runs for (gun,), runs in grouped(contest, "gun").items()}
        means = {name: summarise(runs)[0] for name, runs in guns.items()}
        scripted = [name for name in guns if name in SCRIPTED_GUNS]
        best = max(scripted, key=lambda name: _mean_figures(guns[name])[FIGURES[0]], default=None)
        for name, row in means.items():
            summary.append(row | _gains(guns, name, best) if best and best != name else row)
        if (mover == TRAINED_ON or experiment == FIGHT) and weapon == seed_rows[0]["weapon"]:
            for name, rival in _rivals(list(guns)):
                pairs.append(means[name] | {"experiment": PAIRS} | _gains(guns, name, rival))
    return sorted(summary, key=lambda row: row["experiment"] in (FIGHT, UNTRAINED)) + pairs


def _by_player(rows: list[Row], players_are_runs: bool) -> list[Row]:
    """Of a mover that has several players, a run is one player's mean over the seeds, so that an
    interval allows for who they are; or else it is one seed's mean over the players."""
    runs, numbers = [], dict[str, int]()
    for row in map(dict, rows):
        if (player := row.pop("player", None)) and players_are_runs:
            row["seed"] = numbers.setdefault(player, len(numbers))
        runs.append(row)
    return [
        each[0] | _mean_figures(each) for each in grouped(runs, "seed", "gun", *LABELS).values()
    ]


def _mean_figures(rows: list[Row]) -> Row:
    return {figure: fmean(row[figure] for row in rows) for figure in FIGURES}


def _rivals(guns: list[str]) -> Iterator[tuple[str, str]]:
    """Each Onno against the guns before it, and against itself with a scripted choice of target."""
    for place, name in enumerate(guns):
        if name.endswith(SCRIPTED_TARGET):
            yield name.removesuffix(SCRIPTED_TARGET), name
        elif name not in (*SCRIPTED_GUNS, ALL_KNOWING):
            yield from ((name, rival) for rival in guns[:place])


def _means(rows: list[Row], name: str, movers: int) -> Iterator[Row]:
    """For each gun and seed that met all of so many movers, its mean over them."""
    for group in grouped(rows, "gun", "weapon", "until_s", "seed").values():
        if len(group) == movers:
            yield group[0] | {"mover": name} | _mean_figures(group)


def _gains(guns: dict[str, list[Row]], name: str, rival: str) -> Row:
    """Over the seeds that both have finished."""
    pairs = [pair for pair in grouped(guns[name] + guns[rival], "seed").values() if len(pair) == 2]
    if not pairs:
        return {}
    ours, theirs = (fmean(pair[side][FIGURES[0]] for pair in pairs) for side in (0, 1))
    row: Row = {"versus": rival, "ratio": ours / theirs if theirs else None}
    for figure in FIGURES[:2]:
        column = figure.replace("damage", "gain")
        gains = [own[figure] - other[figure] for own, other in pairs]
        row[column], row[column + INTERVAL] = mean_interval(gains)
    return row
