"""Many environments, stepped by one call of a kernel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from aimy.gym.arenas import METADATA, Arenas, new_spaces
from aimy.kernel.records import Singles
from aimy.settings.base import InputError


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
        settings |= {} if max_episode_steps is None else {"turns": max_episode_steps}
        self.num_envs, self.render_mode = num_envs, render_mode
        self._arenas = Arenas(num_envs, render_mode, settings)
        self.single_observation_space, self.single_action_space = new_spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Singles, dict[str, Any]]:
        """With one seed, environment i takes `seed + i`."""
        if options:
            raise InputError(f"reset takes no options, but was given {', '.join(options)}")
        seeds = [None] * self.num_envs if seed is None else seed
        if isinstance(seeds, int):
            super().reset(seed=seeds)
            seeds = range(seeds, seeds + self.num_envs)
        if len(seeds) != self.num_envs:
            raise InputError(f"expected {self.num_envs} seeds, not {len(seeds)}")
        seen = [self._arenas.reset(index, each, self.np_random) for index, each in enumerate(seeds)]
        return np.array(seen), {}

    def step(self, actions: Singles) -> tuple[Singles, Any, Any, Any, dict[str, Any]]:
        arenas = self._arenas
        info: dict[str, Any] = {}
        seen, over = arenas.step(np.ascontiguousarray(actions, float)), arenas.over.copy()
        if over.any():
            for name, values in arenas.figures().items():
                info[name], info[f"_{name}"] = values * over, over.copy()
        if self.render_mode == "human":
            self.render()
        return seen, arenas.rewards.copy(), np.zeros_like(over), over, info

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return tuple(self._arenas.viewer(index).pixels() for index in range(self.num_envs))
        if self.render_mode == "human":
            self._arenas.viewer(0).show()
        return None

    def close_extras(self, **kwargs: Any) -> None:
        self._arenas.close()
