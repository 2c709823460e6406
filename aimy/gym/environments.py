"""One environment, and many that are stepped by one call of a kernel."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from aimy.arena.observation import Act, Seen
from aimy.gym.arenas import METADATA, Arenas
from aimy.kernel.records import Singles
from aimy.settings.base import InputError, Values

Seeds = int | Sequence[int | None] | None


def new_spaces() -> tuple[Any, Any]:
    """Of one environment's observations and actions."""
    return Box(-1, 1, (len(Seen),)), Box(-1, 1, (len(Act),))


class AimyEnv(Env[Singles, Singles]):
    """Stand still and aim a view that has friction and momentum. A step is a turn: 1/20 s.

    Keywords are the fields of `GymSettings`. Angles are in units of 180°, leftward and upward.

    Action: the yaw request, the pitch request, and a trigger that is pulled above 0. A shot leaves
    before the turn is made.

    Observation, by `Seen`: the yaw and pitch from the view to the enemy's chest; how much each
    will drift in a turn; the last turn on each axis; the view's pitch; the range, in 100 m; how
    fast that grows, in 50 m/s; 1 if the weapon is loaded; 1 if the enemy is visible. All that
    describes the enemy is 0 while it is not.

    Reward: damage done, over 100. An episode is truncated after `turns` steps, and the last
    step's info has shots, hits, damage, hit_rate, damage_per_shot and damage_per_second.
    """

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode, self._arenas = render_mode, Arenas(1, render_mode, settings)
        self.observation_space, self.action_space = new_spaces()
        self._is_over = True

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Singles, Values]:
        super().reset(seed=seed)
        seen, self._is_over = self._arenas.reset(0, seed, self.np_random), False
        self._arenas.show()
        return seen, {}

    def step(self, action: Singles) -> tuple[Singles, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise ResetNeeded("no episode is under way: call reset")
        arenas, info = self._arenas, {}
        seen = arenas.step(np.array(action, float, ndmin=2))
        if arenas.over[0]:
            self._is_over = True
            info = {name: values.item() for name, values in arenas.figures().items()}
        self._arenas.show()
        return seen[0], arenas.rewards.item(), False, self._is_over, info

    def render(self) -> Any:
        pictures = self._arenas.render()
        return pictures and pictures[0]

    def close(self) -> None:
        self._arenas.close()


class AimyVectorEnv(VectorEnv[Singles, Singles, Any]):
    """Gives what Gymnasium's `SyncVectorEnv` would give of so many `AimyEnv`s, many times faster.

    An episode that has ended begins again on the next step. In human mode the first is shown.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **settings: Any,
    ) -> None:
        # As Gymnasium's TimeLimit does, it cuts an episode short, which then has no figures.
        limit = math.inf if max_episode_steps in (None, -1) else max_episode_steps
        if not (isinstance(limit, int | float) and limit >= 1):
            raise InputError(f"max_episode_steps must be 1 or more, not {limit!r:.60}")
        self.num_envs, self.render_mode = num_envs, render_mode
        self._arenas = Arenas(num_envs, render_mode, settings, limit)
        self._is_cut_short = limit < self._arenas.settings.turns
        self._seen = np.zeros((num_envs, len(Seen)), np.float32)
        self.single_observation_space, self.single_action_space = new_spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: Seeds = None, options: Any = None) -> tuple[Singles, Values]:
        """With one seed, environment i takes `seed + i`. A `reset_mask` picks which are reset."""
        options = dict(options or {})
        mask = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, bool)))
        if options:
            raise InputError(f"reset's one option is reset_mask, not {', '.join(options)}")
        if mask.shape != (self.num_envs,) or mask.dtype != bool or not mask.any():
            raise InputError(f"reset_mask must be {self.num_envs} bools, with one or more set")
        seeds = [None] * self.num_envs if seed is None else seed
        if isinstance(seeds, int):
            super().reset(seed=seeds)
            seeds = range(seeds, seeds + self.num_envs)
        if len(seeds) != self.num_envs:
            raise InputError(f"expected {self.num_envs} seeds, not {len(seeds)}")
        for index in np.flatnonzero(mask).tolist():
            self._seen[index] = self._arenas.reset(index, seeds[index], self.np_random)
        return self._seen.copy(), {}

    def step(self, actions: Singles) -> tuple[Singles, Any, Any, Any, dict[str, Any]]:
        arenas, info = self._arenas, Values()
        seen, over = arenas.step(np.ascontiguousarray(actions, float)), arenas.over.copy()
        self._seen[:] = seen
        if over.any() and not self._is_cut_short:
            for name, values in arenas.figures().items():
                info[name], info[f"_{name}"] = values * over, over.copy()
        self._arenas.show()
        return seen, arenas.rewards.copy(), np.zeros_like(over), over, info

    def render(self) -> Any:
        return self._arenas.render()

    def close_extras(self, **kwargs: Any) -> None:
        self._arenas.close()
