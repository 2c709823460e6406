"""A bot of the arena that learns routes: `onno-split` or `knn`."""

from typing import Annotated, Any, TypeVar, cast

import numpy as np

from aimy.aim.pipeline.rays import Purpose
from aimy.aim.pipeline.sighting import Placement
from aimy.arena.fighter import Command
from aimy.arena.senses import Senses, answer_rays
from aimy.arena.stage import Stage
from aimy.arena.world import MOST_FIGHTERS, NOBODY
from aimy.bots.bot import Candidate
from aimy.bots.onno.forecast import History, follow_enemy, forget_enemy
from aimy.bots.routes.following import nearness
from aimy.bots.routes.lookout import await_enemy
from aimy.bots.routes.memory import MOMENT_S, MOST_MOMENTS, Routes, forget, unpack
from aimy.bots.routes.packing import checked, kept_slots, pack, paths_of
from aimy.bots.routes.trust import FIRST_ROUTES, FIRST_STRAIGHT, Trust
from aimy.bots.shooter import FIRST_RAY, ShooterBot, ShooterMind, patrol
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats, Singles, columns
from aimy.kernel.vec import get
from aimy.settings.base import Values

PATH_MOMENTS = 9


class RoutesMind(ShooterMind):
    histories: Annotated[list[History], MOST_FIGHTERS]
    awaited: int
    """The seat of the enemy that it lost."""
    is_first_seat: Annotated[Singles, MOST_MOMENTS]
    """1 for a moment of the routes that is of whoever is in seat 0: in a game, the player."""
    trust: Trust
    routes: Routes


M = TypeVar("M", bound=RoutesMind)


class RoutesBot(ShooterBot[M]):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.mind.trust.straight, self.mind.trust.routes = FIRST_STRAIGHT, FIRST_ROUTES
        columns(self.shooter.targets)["has_many_futures"] = True

    def routes(self) -> list[Floats]:
        return paths_of(self.mind.routes)

    def players_routes(self) -> list[Floats]:
        return [path for path in paths_of(self.mind.routes, self.mind.is_first_seat) if path[-1, 5]]

    def places(self, placement: Placement) -> Floats:
        """Where in the world each moment of its routes lies, and half way to the next."""
        routes, slots = self.mind.routes, kept_slots(self.mind.routes)
        after = np.where(routes.later[slots], (routes.later[slots] - 1) % MOST_MOMENTS, slots)
        points = np.column_stack([routes.x, routes.y, routes.z]).astype(float)
        return _in_world(np.vstack([points[slots], (points[slots] + points[after]) / 2]), placement)

    def likely_paths(self, seat: int, placement: Placement) -> list[tuple[Floats, float]]:
        """What followed each of an enemy's neighbours for a second or so, and its nearness."""
        follower, routes, paths = self.mind.histories[seat].follower, self.mind.routes, []
        figures = routes.x, routes.y, routes.floor
        for index in range(follower.count):
            slots = [(follower.neighbours[index] - 1) % MOST_MOMENTS]
            while len(slots) < PATH_MOMENTS and routes.later[slots[-1]]:
                slots.append((routes.later[slots[-1]] - 1) % MOST_MOMENTS)
            points = np.column_stack([each[slots] for each in figures]).astype(float)
            points[:, 2] = placement.origin.z if placement.is_replay else points[:, 2]
            paths.append((_in_world(points, placement), nearness(follower.remoteness[index])))
        return paths

    def sources(self, seat: int) -> list[float]:
        """The weights of an enemy's straight future, of its routes' and of the model's."""
        futures = self.shooter.targets[seat].futures
        first = self.mind.histories[seat].first_of_model
        return [part.sum() for part in np.split(futures.weight[: futures.count], [1, first])]

    def minutes_of_routes(self) -> float:
        return len(kept_slots(self.mind.routes)) * MOMENT_S / 60

    def candidates(self) -> list[Candidate]:
        found = []
        for seat, target in enumerate(self.shooter.targets):
            for number, shot in enumerate(target.options[: target.option_count]):
                mark, score = f"{Purpose(shot.mark)} {shot.spot + 1}", max(shot.worth, 0.0)
                is_chosen = (seat, number) == (self.shooter.target, target.chosen)
                found.append(Candidate(seat, mark, get(shot.point), score, is_chosen))
        return found

    def learned(self) -> Values:
        return super().learned() | {"routes": pack(self.routes()).tolist()}

    def restore(self, learned: object) -> None:
        super().restore(learned)
        forget(self.mind.routes)
        packed = checked(cast(Values, learned).get("routes"), "learned.routes")
        unpack(self.mind.routes, packed, 0.0)


def _in_world(points: Floats, placement: Placement) -> Floats:
    cos, sin = np.cos(placement.turned), np.sin(placement.turned)
    turn = np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
    return np.asarray((points - get(placement.origin)) @ turn)


@kernel
def follow_enemies(mind: RoutesMind, senses: Senses) -> None:
    for seat in range(senses.fighter_count):
        history, count = mind.histories[seat], mind.routes.count
        mind.shooter.targets[seat].option_count = 0
        if senses.newborn or senses.dead[seat] > 0:
            forget_enemy(history)
        follow_enemy(history, mind.trust, mind.routes, senses, senses.enemies[seat], seat)
        for moment in range(count, mind.routes.count):
            mind.is_first_seat[moment % MOST_MOMENTS] = seat == 0


@kernel
def lie_in_wait(mind: RoutesMind, senses: Senses, stage: Stage, command: Command) -> None:
    """Patrol, but first watch where the enemy that it lost is likely to come out."""
    shooter = mind.shooter
    if shooter.target != NOBODY:
        mind.awaited = shooter.target
    history, target = mind.histories[mind.awaited], shooter.targets[mind.awaited]
    if shooter.pipeline.is_watching and target.track.hidden_s > 0.0:
        await_enemy(shooter.pipeline, history.follower, mind.routes, target, senses)
        answer_rays(target.rays, FIRST_RAY, senses, stage, mind.awaited)
        if history.follower.path_count > 0 and not senses.hurt:
            shooter.search_until_s = max(shooter.search_until_s, senses.time_s + 0.3)
    patrol(shooter, senses, stage, command)
