"""The behaviours in order of urgency. A bot's aim calls this once a turn, through a plug."""

import math

from aimy.arena.fighter import Command
from aimy.arena.senses import Senses
from aimy.arena.stage import Stage
from aimy.arena.world import NOBODY
from aimy.bots.bot import Seat
from aimy.bots.fighting.dodge import Dodge, dodge
from aimy.bots.fighting.hunt import Hunt, look_about, pursue, search
from aimy.bots.fighting.navmesh import build_navmesh
from aimy.bots.fighting.retreat import Retreat, retreat
from aimy.bots.fighting.route import Route
from aimy.bots.fighting.situation import Situation, Step, by_skill, has_footing, skill_roll
from aimy.bots.fighting.strafe import Strafe, strafe
from aimy.bots.fighting.weapon_choice import WeaponChoice, best_range, choose_weapon
from aimy.bots.legs import Legs, walk
from aimy.kernel.jit import kernel, plug_kernel
from aimy.kernel.plug import Connection
from aimy.kernel.records import new
from aimy.kernel.rng import fork_rng, uniform
from aimy.kernel.vec import Point, along, between, direction, dot, yaw_of

STUCK_S = 0.8
ESCAPE_S = 0.35


class Unstick:
    anchor: Point
    """Where it has been since `since_s`."""
    since_s: float
    heading: float
    until_s: float


class Tactics:
    situation: Situation
    step: Step
    route: Route
    choice: WeaponChoice
    dodge: Dodge
    retreat: Retreat
    strafe: Strafe
    hunt: Hunt
    unstick: Unstick


def connect_tactics(tactics: list[Tactics], legs: Legs, seat: Seat, stage: Stage) -> Connection:
    """It keeps a copy of the stage, which never changes, and a mesh of it if it may move."""
    if not seat.plug.state:  # In a copy of a match, it has sat there before and goes on.
        tactics[0] = new(Tactics)
        situation = tactics[0].situation
        situation.stage = stage
        situation.enemy_s, tactics[0].choice.favourite = -math.inf, seat.command.weapon
        fork_rng(situation.rng, legs.rng)
        if legs.pace > 0.0:
            build_navmesh(situation.mesh, stage)
    return Connection(legs.tactics, decide, tactics, legs, seat.senses, seat.command)


@plug_kernel
def decide(tactics: Tactics, legs: Legs, senses: Senses, command: Command) -> None:
    situation, step, route, hunt = tactics.situation, tactics.step, tactics.route, tactics.hunt
    _take_stock(situation, legs, senses)
    stands = legs.pace == 0.0 or situation.mesh.area_count == 0
    choose_weapon(tactics.choice, situation, senses, stands, command)
    if stands:
        return
    look_about(hunt, situation, senses)
    step.jump = False
    if dodge(tactics.dodge, situation, senses, step):
        pass
    elif retreat(tactics.retreat, route, situation, senses, step):
        hunt.until_s = 0.0
    elif situation.in_sight:
        wanted = best_range(situation.stage.weapons[tactics.choice.favourite])
        strafe(tactics.strafe, route, situation, senses, wanted, step)
        hunt.until_s = 0.0
    elif not pursue(hunt, route, situation, senses, step):
        search(hunt, route, situation, senses, step)
    legs.heading = step.heading  # With nobody in sight it looks where it is going.
    _unstick(tactics.unstick, situation, senses, step)
    _run(situation, step, senses, command)


@kernel
def _take_stock(situation: Situation, legs: Legs, senses: Senses) -> None:
    situation.level, situation.notice_s = legs.level, legs.notice_s
    situation.in_sight = legs.target != NOBODY
    seat = situation.enemy_seat
    if senses.newborn or (seat != NOBODY and senses.dead[seat] > 0):
        situation.enemy_seat, situation.enemy_s = NOBODY, -math.inf
    is_stale = senses.time_s > situation.enemy_s + 2.0
    if situation.in_sight:
        situation.enemy, situation.enemy_s = senses.enemies[legs.target].position, senses.time_s
        situation.enemy_seat = legs.target
    elif senses.heard and is_stale and skill_roll(situation, 0.4, 1.0):
        situation.enemy, situation.enemy_s = senses.heard_at, senses.time_s
        situation.enemy_seat = NOBODY


@kernel
def _run(situation: Situation, step: Step, senses: Senses, command: Command) -> None:
    """Lean against any sideways momentum, or it would swing wide at corners."""
    way, left = direction(step.heading, 0.0), direction(step.heading + 90.0, 0.0)
    drift = dot(senses.velocity, left) / situation.stage.physics.run_speed
    pace = step.pace * by_skill(situation, 0.65, 1.0)
    walk(senses, direction(yaw_of(along(way, left, -drift)), 0.0), pace, command)
    command.up = 1.0 if step.jump else 0.0


@kernel
def _unstick(stuck: Unstick, situation: Situation, senses: Senses, step: Step) -> None:
    """If running gets it nowhere, as against another fighter, it jumps off some other way."""
    now, moved = senses.time_s, between(stuck.anchor, senses.position)
    if math.hypot(moved.x, moved.y) > 1.0 or senses.newborn:
        stuck.anchor, stuck.since_s = senses.position, now
    elif now - stuck.since_s > STUCK_S + (0.8 if step.pace == 0.0 else 0.0):
        stuck.since_s, stuck.until_s = now - STUCK_S + ESCAPE_S, now + ESCAPE_S
        for _ in range(8):
            stuck.heading = uniform(situation.rng, -180.0, 180.0)
            if has_footing(situation, senses, stuck.heading):
                break
    if now < stuck.until_s:
        step.heading, step.pace = stuck.heading, 1.0
        step.jump = not has_footing(situation, senses, stuck.heading)
