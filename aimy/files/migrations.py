"""From each format version to the next. A step may change what it is given, and checks nothing."""

from aimy.bots.routes.trust import FIRST_ROUTES, FIRST_STRAIGHT
from aimy.files.corrector_migration import axis_of_version_3
from aimy.settings.base import Values, merged

KNN_SCALES = (5.6, 2.0, 2.8, 1.0, 1.4, 0.5, 0.5)
"""Version 1 logged each feature of a situation times its importance."""
FACING_THE_SHOOTER = (-1.0, 0.0)
"""Version 1 logged no facing, and all of its movers faced this way."""
ADAPTING_RATE, NEEDED_GAIN = 1e-3, 0.06
"""An onno-split with a lower rate was trained beforehand. It aimed by its adapted weights if they
had gained so much."""


def from_version_1(document: Values) -> Values:
    """Version 2 keeps a bot's settings in one table, and its learning as its records declare it."""
    if document["format"] == "aimy-corrector":
        return document | {"axis": _axis(document["axis"])}
    if document["format"] != "aimy-bot":
        return document
    old = dict(document)
    groups = [old.pop(name) for name in ("body", "skill", "learning", "teaching")]
    groups.append({"skill": None})  # It has its six limits and no hand, so aims as it did.
    lesson = old.pop("lesson")
    corrector = lesson | {axis: _axis(lesson[axis]) for axis in ("yaw", "pitch")}
    recoil = {"weapons": 0, "steps": 0, "yaw": [], "pitch": []}
    learned: Values = {"shooter": {"pipeline": {"corrector": corrector}, "recoil": recoil}}
    for name, network in old.pop("networks").items():
        learned[name] = _renamed(network, remembered="stored") | {"replay_budget": 0}
        learned.setdefault("sizes", {})[name] = learned[name].pop("sizes")
    if old.pop("homework", None):
        trained = learned["predictor"]["weights"]
        learned["adaptation"] = {"trained": trained, "gain": 0.0, "aside_turns": 0}
    if (patience := old.pop("patience", None)) and old["bot"] == "onno":
        learned["usual_damage"] = patience["usual"]
    if log := old.pop("log", None):
        learned["log"] = _log(log["rows"]) | {"count": log["count"]}
    return old | {"settings": merged(*groups), "learned": learned}


def _log(rows: list[list[float]]) -> Values:
    situations = [[row[n] / scale for row in rows] for n, scale in enumerate(KNN_SCALES)]
    situations += [[facing] * len(rows) for facing in FACING_THE_SHOOTER]
    away, across = ([row[n] for row in rows] for n in (-2, -1))
    return {"situations": situations, "away": away, "across": across}


def _axis(axis: Values) -> Values:
    memory = axis["memory"] | {"is_guarded": False, "guard": {}}
    return axis | {"learner": _renamed(axis["learner"], alarm="detector"), "memory": memory}


def _renamed(table: Values, **names: str) -> Values:
    return {names.get(name, name): value for name, value in table.items()}


def from_version_2(document: Values) -> Values:
    """Version 3 holds Onno's routes, and of a corrector only what it has learned."""
    if document["format"] == "aimy-corrector":
        return document | {"axis": axis_of_version_3(document["axis"])}
    if document["format"] != "aimy-bot":
        return document
    corrector = document["learned"]["shooter"]["pipeline"]["corrector"]
    corrector |= {axis: axis_of_version_3(corrector[axis]) for axis in ("yaw", "pitch")}
    if document["bot"] in ("onno-split", "knn"):
        trust = {"straight": FIRST_STRAIGHT, "routes": FIRST_ROUTES}
        document["learned"] |= {"trust": trust, "routes": []}
    if document["bot"] == "onno-split":
        _settle_predictor(document["learned"])
    return document


def _settle_predictor(learned: Values) -> None:
    """It keeps the weights that it aimed by. Expected damage now does the scorer's work."""
    del learned["scorer"]
    adaptation, predictor = learned.pop("adaptation"), learned["predictor"]
    if predictor["rate"] < ADAPTING_RATE:
        is_adapted = adaptation["gain"] > NEEDED_GAIN and adaptation["aside_turns"] == 0
        predictor |= (
            {"rate": 0.0} if is_adapted else {"rate": 0.0, "weights": adaptation["trained"]}
        )


MIGRATIONS = {1: from_version_1, 2: from_version_2}
