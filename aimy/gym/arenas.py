"""The keywords of `gym.make`, and the matches behind an environment, side by side in one array."""

import math
import mmap
from typing import Annotated, Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pydantic import Field

from aimy.arena.observation import Act, Seen
from aimy.bots.bot import Bot, new_gaze, new_traits
from aimy.bots.names import unused_without_traces
from aimy.bots.table import USER_BOTS, Maker
from aimy.files.lookup import find_gun, find_mover
from aimy.gym.episode import Episode, begin, step
from aimy.kernel.records import Floats, Singles, columns, dtype_of, new_rows
from aimy.kernel.rng import Rng
from aimy.match.drill import with_quick_rail
from aimy.match.duel import new_duel
from aimy.match.match import Match, MatchState
from aimy.settings.aim import BodySettings
from aimy.settings.base import Choice, InputError, Values
from aimy.settings.clock import TURN_S, TURNS_A_SECOND
from aimy.settings.match import IMMORTAL, BotSettings, DuelSettings
from aimy.settings.trace import TraceSettings

METADATA: dict[str, Any] = {"render_modes": ["human", "rgb_array"], "render_fps": TURNS_A_SECOND}
MOST_ENVIRONMENTS = 16_384


class Task(Choice):
    DRILL = 0
    DUEL = 1


class GymSettings(TraceSettings, DuelSettings):
    task: Task = Task.DRILL
    """drill: floating targets, one at a time. duel: one mover, as in `aimy bench duel`."""
    mover: str = "zigzag"
    """The enemy in a duel: a mover's name, or a trace's CSV file."""
    weapon: str | None = None
    """The default is a quick rail in the drill, and rockets in a duel."""
    turns: Annotated[int, Field(ge=1, le=10**9)] = 600
    """Steps in an episode. There are 20 in a second."""
    shaping: Annotated[float, Field(ge=0, le=1000)] = 0.0
    """Reward taken away at each step for every 180° between the view and the enemy."""
    bot: str | None = None
    """A bot, by name or file, that aims in the agent's place. Actions are then ignored."""
    sight: Annotated[float, Field(ge=10, le=360)] = 360.0
    """The field of view, in degrees."""

    def unused(self) -> dict[str, str]:
        unused = self.unused_by(self.bot or "") | IMMORTAL | unused_without_traces(self.mover)
        if self.task == Task.DRILL:
            unused["mover"] = 'the drill has floating targets; add task="duel"'
        if not self.bot:
            of_a_bot = BotSettings.model_fields.keys() - {"sight", *BodySettings.model_fields}
            unused |= dict.fromkeys(of_a_bot, "it is a setting of a bot, and there is no bot=")
        return unused


class Arenas:
    def __init__(
        self, count: int, render_mode: str | None, keywords: Values, most_turns: float = math.inf
    ) -> None:
        if render_mode not in (None, *METADATA["render_modes"]):
            raise InputError(f"render_mode: {render_mode!r} is not human, rgb_array or None")
        if not 1 <= count <= MOST_ENVIRONMENTS:
            raise InputError(f"num_envs must be from 1 to {MOST_ENVIRONMENTS:,}, not {count}")
        if "seed" in keywords:
            raise InputError("seed: give it to reset, as in env.reset(seed=0)")
        settings = GymSettings.of(values := GymSettings.fitted(keywords))
        self._gun: Maker = _agent
        if settings.bot:
            gun = find_gun(settings.bot)
            settings, self._gun = gun.resolve(GymSettings, values), gun.make
        settings.refuse(settings.unused(), values)
        self.render_mode, self._most_turns = render_mode, int(min(settings.turns, most_turns))
        self._is_drill = is_drill = settings.task == Task.DRILL
        self.settings = with_quick_rail(settings) if is_drill else settings
        self._mover = _target if is_drill else find_mover(settings.mover, settings)
        self.states, self.episodes = _sparse_states(count), new_rows(Episode, count)
        self.over: NDArray[np.bool_] = np.zeros(count, bool)
        self._bots: dict[int, list[Bot]] = {}
        self._shown = self._new_match(0)  # Made now, so that a bad map or weapon fails now.
        self._look_up()

    def __getstate__(self) -> Values:
        return vars(self) | dict.fromkeys(("rewards", "_connections", "_viewer"))

    def __setstate__(self, state: Values) -> None:
        vars(self).update(state)
        self._look_up()

    def _look_up(self) -> None:
        """What a copy must make again: a view of the rewards, and plugs into the bots."""
        self.rewards: Floats = columns(self.episodes)["reward"]
        self._connections = {index: self._connect(index) for index in self._bots}
        self._viewer: Any = None

    def _connect(self, index: int) -> list[object]:
        state = self.states[index]
        pairs = zip(self._bots[index], state.seats, strict=False)
        return [bot.connect(seat, state.world.stage) for bot, seat in pairs]

    def reset(self, index: int, seed: int | None, random: np.random.Generator) -> Singles:
        """A seed builds the match afresh. With none, its random streams run on."""
        if seed is not None or index not in self._bots:
            match = self._new_match(int(random.integers(2**62)) if seed is None else seed)
            old, new = (columns(s).view(np.uint64) for s in (self.states[index:][:1], match.states))
            np.copyto(old, new, where=old != new)  # A page that stays blank takes no memory.
            episode = self.episodes[index]
            self._bots[index] = match.bots
            self._connections[index] = self._connect(index)
            episode.start, episode.enemy_start = match.fighters
            episode.most_turns, episode.shaping = self._most_turns, self.settings.shaping
            episode.is_drill = self._is_drill
        seen, self.over[index] = np.empty((1, len(Seen)), np.float32), False
        begin(self.states[index : index + 1], self.episodes[index : index + 1], seen)
        return seen[0]  # type: ignore[no-any-return]

    def step(self, actions: Floats) -> Singles:
        """Fills in `rewards` and `over`, and returns the observations."""
        count = len(self.over)
        if len(self._bots) < count:
            raise ResetNeeded("call reset before step")
        if actions.shape != (count, len(Act)):
            raise InputError(f"expected {count} action(s) of {len(Act)} numbers: {actions.shape}")
        seen = np.empty((count, len(Seen)), np.float32)
        if not step(self.states, self.episodes, actions, seen, self.over):
            raise InputError("an action is not a number")
        if self.settings.bot in USER_BOTS:
            for bots in self._bots.values():
                bots[0].raise_error()
        return seen

    def figures(self) -> dict[str, Floats]:
        """Each episode's so far, as `aimy bench duel` counts them."""
        score = columns(self.states)["world"]["fighters"]["score"][:, 0]
        shots, seconds = np.maximum(1, score["shots"]), columns(self.episodes)["turns"] * TURN_S
        return {name: score[name].copy() for name in ("shots", "hits", "damage")} | {
            "hit_rate": score["hits"] / shots,
            "damage_per_shot": score["damage"] / shots,
            "damage_per_second": score["damage"] / np.maximum(TURN_S, seconds),
        }

    def render(self) -> Any:
        """In human mode, show what the first agent sees. Otherwise give each one's pixels."""
        if self.render_mode == "rgb_array":
            return tuple(self._viewing(index).pixels() for index in range(len(self.over)))
        return self.show()

    def show(self) -> None:
        if self.render_mode == "human":
            self._viewing(0).show()

    def _viewing(self, index: int) -> Any:
        from aimy.ui.viewport import Viewer

        self._viewer = self._viewer or Viewer(self._shown)
        self._shown.states[0] = self.states[index]
        return self._viewer

    def close(self) -> None:
        if self._viewer:
            self._viewer.close()

    def _new_match(self, seed: int) -> Match:
        weapon = self.settings.weapon or ("rail" if self._is_drill else "rocket")
        return new_duel(self.settings, seed, self._gun, self._mover, weapon)


def _sparse_states(count: int) -> Any:
    """Most of a match is room for missiles. Here a page takes memory only once it is written to."""
    layout = dtype_of(MatchState)
    return np.frombuffer(mmap.mmap(-1, count * layout.itemsize, access=mmap.ACCESS_COPY), layout)


def _agent(settings: BotSettings, rng: Rng) -> Bot:
    traits = new_traits(field_of_view=settings.sight)
    return Bot("agent", gaze=new_gaze(settings, rng), traits=traits)


def _target(settings: BotSettings, rng: Rng) -> Bot:
    return Bot("target", traits=new_traits(floats=True, field_of_view=0))
