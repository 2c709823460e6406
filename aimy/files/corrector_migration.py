"""One axis of a corrector, from format version 2 to version 3."""

import math

from aimy.settings.base import Values

GOAL = ("desired", "turn", "largest", "move", "last_move", "trend", "jitter", "usual_size", "speed")
CLIP = ("requests", "turns", "limited", "number", "power")


def axis_of_version_3(axis: Values) -> Values:
    """The goal, which only the mpc rule followed, is now in the memory of every rule."""
    learner, memory = dict(axis["learner"]), axis["memory"]
    old, mpc = memory["guard"], learner.get("mpc")
    guard = {name: old.get(name, 0) for name in ("harms", "halvings", "turns_back")}
    guard |= {"travel": old.get("view_travel", 0.0), "excused": 0.0, "waste": 0.0}
    goals = mpc["goals"] if mpc else [{"largest": old.get("largest", 0.0)}] * 2
    goals = [{name: goal.get(name, 0.0) for name in GOAL} | {"stillness": 0.0} for goal in goals]
    learner |= {"mpc": _mpc(mpc)} if mpc else {}
    now = mpc["now"] if mpc else 0
    return {"learner": learner, "memory": memory | {"guard": guard, "goals": goals, "now": now}}


def _mpc(old: Values) -> Values:
    replay = old["replay"]
    latest, *clips = replay["clips"]
    errors = [math.log(clip["error"] + 1e-9) for clip in clips if clip["power"] > 0]
    misfit = math.exp(0.5 * sum(errors) / len(errors)) if errors else 0.0
    kept = ("model", "largest_request", "search_until")
    search = {"number": old["search"]["candidate"]["number"], "is_refit": False, "steps": 0}
    grain = replay["resolution"] / math.sqrt(12)  # The RMS error of rounding.
    return {name: old[name] for name in kept} | {
        "replay": {"clips": list(map(_clip, clips)), "stored": replay["stored"]},
        "fit": {"misfit": misfit, "blind_misfit": old["blind_misfit"], "grain": grain},
        "motion": old["motion"] | {"drift": 0.0},
        "slip": 0.0,
        "doubt": 0,
        "doubted": 0,
        "search": search | {"former": old["model"]},
        "latest": _clip(latest),
        "rows": latest["rows"],
        "hold": {"stop_side": 0.0, "past_stop": 0.0}
        | {"silent_turns": old["stiction"]["silent_turns"]},
    }


def _clip(old: Values) -> Values:
    """Each class had a twin for clips that began at rest. One with no power was not in use."""
    more = {"size_class": old["size_class"] // 2, "trust": float(old["power"] > 0)}
    return {name: old[name] for name in CLIP} | more
