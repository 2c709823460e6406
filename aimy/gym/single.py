"""One environment."""

from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded

from aimy.gym.arenas import METADATA, Arenas, new_spaces
from aimy.kernel.records import Singles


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

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Singles, dict[str, Any]]:
        super().reset(seed=seed)
        seen, self._is_over = self._arenas.reset(0, seed, self.np_random), False
        if self.render_mode == "human":
            self.render()
        return seen, {}

    def step(self, action: Singles) -> tuple[Singles, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise ResetNeeded("no episode is under way: call reset")
        arenas, info = self._arenas, {}
        seen = arenas.step(np.array(action, float, ndmin=2))
        if arenas.over[0]:
            self._is_over = True
            info = {name: values.item() for name, values in arenas.figures().items()}
        if self.render_mode == "human":
            self.render()
        return seen[0], arenas.rewards.item(), False, self._is_over, info

    def render(self) -> Any:
        if self.render_mode == "human":
            self._arenas.viewer(0).show()
        return self._arenas.viewer(0).pixels() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self._arenas.close()
