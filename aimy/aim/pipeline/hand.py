"""From where to point, to the turn that the bot means to make, as a person's hand would make it.

People do not steer continuously. At uneven intervals they judge what error the movements under way
will leave, and add a short stroke that covers some of it. Beneath the strokes, smooth pursuit
follows a share of the target's motion. A skill with no strokes goes straight for the plan.
"""

import math
from typing import Annotated

from aimy.aim.pipeline.sighting import Pose
from aimy.kernel.jit import kernel
from aimy.kernel.records import Floats
from aimy.kernel.rng import Rng, log_normal, normal, uniform
from aimy.kernel.vec import clamp, wrap
from aimy.settings.clock import TURN_S
from aimy.settings.skill import Skill

TURNS_AHEAD = 12
RATE_SHARE = 1.0 - math.exp(-TURN_S / 0.06)
MEAN_RATE_SHARE = 1.0 - math.exp(-TURN_S / 0.8)
LARGEST_JUMP = 200.0
"""A plan whose speed leaves its estimate by more degrees a second has changed, not moved."""
VIGOUR_MEMORY = math.exp(-TURN_S / 3.0)
UPRIGHT_SHARE = 0.25
"""A wrist errs far less up and down than from side to side."""
SWERVE = 0.05
"""By how many radians a stroke misses its direction."""
HESITANT_ODDS, HESITANT_SLOWNESS = 8.0, 1.6
"""While it hesitates: factors on the odds of holding back, and on its strokes and waits."""
LOOKING_S, LOOKING_SPEED = 0.2, 300.0
SETTLED = 0.3
"""Degrees from a direction at which a bot that only looks there is content."""


class Plan:
    """Where the view should point on the next turn, in degrees."""

    yaw: float
    pitch: float
    tolerance: float
    """The size of the target there. With 0 there is no shot."""


class HandAxis:
    ahead: Annotated[Floats, TURNS_AHEAD]
    """The degrees that the strokes under way will add to each coming turn, as a ring."""
    under_way: float
    """Their sum."""
    goal: float
    """The last plan."""
    goal_rate: float
    """How fast the plan seems to move, in degrees a second."""
    unseen: float
    """Degrees that it has meant and a slow body has yet to show."""
    late_s: float
    """The body's delay."""


class Hand:
    yaw: float
    """The turn that is meant on each axis, in degrees."""
    pitch: float
    across: HandAxis
    up: HandAxis
    slot: int
    """This turn's place in the rings."""
    wait_s: float
    """Until the next stroke is considered."""
    following: float
    """The share of the goal's rate that pursuit follows until then."""
    mean_rate: float
    """The recent size of the goal's rate, on both axes."""
    hesitation_s: float
    """For how much longer it is unsure of a new target."""
    lethargy: float
    """How far below its usual vigour it is in this fight, in standard deviations."""


@kernel
def has_strokes(skill: Skill) -> bool:
    return skill.stroke_s > 0.0


@kernel
def rest_hand(hand: Hand) -> None:
    """Drop the movements under way, as at a spawn."""
    _brake(hand, hand.across, 0.0)
    _brake(hand, hand.up, 0.0)


@kernel
def _brake(hand: Hand, axis: HandAxis, kept: float) -> None:
    """Let the strokes under way die out, shrinking by this factor at each turn."""
    share, axis.under_way, axis.goal_rate = kept, 0.0, 0.0
    for turns in range(TURNS_AHEAD):
        slot = (hand.slot + turns) % TURNS_AHEAD
        axis.ahead[slot] *= share
        axis.under_way += axis.ahead[slot]
        share *= kept


@kernel
def take_up(hand: Hand, skill: Skill, plan: Plan, own: Pose, rng: Rng) -> None:
    """Begin on a new target, with a new vigour. One under the crosshair needs no hesitation."""
    hand.across.goal, hand.up.goal = plan.yaw, plan.pitch
    _brake(hand, hand.across, 0.6)
    _brake(hand, hand.up, 0.6)
    hand.mean_rate = hand.wait_s = 0.0
    off = (wrap(plan.yaw - own.yaw.angle) / (3.0 * plan.tolerance)) ** 2
    hand.lethargy = normal(rng)
    hand.hesitation_s = uniform(rng, 0.0, skill.hesitation_s) * off / (1.0 + off)


@kernel
def move_hand(hand: Hand, skill: Skill, plan: Plan, own: Pose, rng: Rng) -> None:
    """Decide this turn, on both axes."""
    yaw, pitch = wrap(plan.yaw - own.yaw.angle), plan.pitch - own.pitch.angle
    if has_strokes(skill):
        _watch(hand.across, plan.yaw, plan.tolerance > 0.0)
        _watch(hand.up, plan.pitch, plan.tolerance > 0.0)
        rate = math.hypot(hand.across.goal_rate, hand.up.goal_rate)
        hand.mean_rate += MEAN_RATE_SHARE * (rate - hand.mean_rate)
        yaw += hand.across.late_s * hand.across.goal_rate - hand.across.unseen
        pitch += hand.up.late_s * hand.up.goal_rate - hand.up.unseen
        yaw, pitch = wrap(yaw - hand.across.under_way), pitch - hand.up.under_way
        if hand.wait_s < TURN_S and plan.tolerance > 0.0:
            _aim(hand, skill, yaw, pitch, plan.tolerance, rng)
        elif hand.wait_s < TURN_S:
            _look_round(hand, skill, yaw, pitch, rng)
        hand.wait_s, hand.hesitation_s = hand.wait_s - TURN_S, hand.hesitation_s - TURN_S
        yaw, pitch = _next_turn(hand, hand.across, skill), _next_turn(hand, hand.up, skill)
        hand.slot = (hand.slot + 1) % TURNS_AHEAD
    fastest = skill.turn_speed * TURN_S
    hand.yaw, hand.pitch = clamp(yaw, fastest), clamp(pitch, fastest)


@kernel
def _watch(axis: HandAxis, goal: float, is_target: bool) -> None:
    speed = wrap(goal - axis.goal) / TURN_S if is_target else 0.0
    axis.goal_rate += RATE_SHARE * clamp(speed - axis.goal_rate, LARGEST_JUMP)
    axis.goal = goal


@kernel
def _look_round(hand: Hand, skill: Skill, yaw: float, pitch: float, rng: Rng) -> None:
    """With nothing to hit, strokes are long and unhurried."""
    way = math.hypot(yaw, pitch)
    stroke_s = (LOOKING_S + way / LOOKING_SPEED) * log_normal(rng, 0.2)
    if way > SETTLED:
        _add_stroke(hand, skill, 0.95 * yaw, 0.95 * pitch, 0.0, stroke_s)
    hand.wait_s = 2.0 * TURN_S if way > SETTLED else 0.0


@kernel
def _aim(hand: Hand, skill: Skill, yaw: float, pitch: float, size: float, rng: Rng) -> None:
    """Add a stroke if enough of the way would be left, and choose when to consider the next.

    `yaw` and `pitch` are what the strokes under way leave, and `size` is the target's, in degrees.
    """
    hand.lethargy = VIGOUR_MEMORY * hand.lethargy + math.sqrt(1.0 - VIGOUR_MEMORY**2) * normal(rng)
    hand.following = skill.pursuit * max(0.0, 1.0 + 0.4 * skill.irregularity * normal(rng))
    # Strokes allow for the motion that pursuit leaves. The view trails the turns by half of one.
    seconds = (1.0 - skill.pursuit) * skill.foresight_s - 0.5 * TURN_S
    yaw += seconds * hand.across.goal_rate
    pitch += seconds * hand.up.goal_rate
    caution = math.exp(skill.vigour_spread * hand.lethargy)
    slowness = math.sqrt(caution)
    if hand.hesitation_s > TURN_S:
        caution, slowness = HESITANT_ODDS * caution, HESITANT_SLOWNESS * slowness
    way, onset_s, stroke_s = math.hypot(yaw, pitch), max(0.0, hand.wait_s), 0.0
    if way > skill.dead_zone * size:
        # The odds of holding back put its share between reach and creep. A long way is judged best.
        vagueness = 1.0 / math.sqrt(1.0 + way / 10.0)
        odds = caution * skill.caution * log_normal(rng, skill.scatter) * vagueness
        share = (1.0 + (skill.reach - 1.0) * vagueness + skill.creep * odds) / (1.0 + odds)
        noise = skill.tremor * size + skill.fluster_s * hand.mean_rate
        swerve = SWERVE * normal(rng)
        across = share * (yaw - swerve * pitch) + noise * normal(rng)
        up = share * (pitch + swerve * yaw) + UPRIGHT_SHARE * noise * normal(rng)
        degrees = math.hypot(across, up)
        # Fitts's law: T = a + b·log₂(1 + degrees)
        stroke_s = skill.stroke_s + skill.stroke_growth_s * math.log2(1.0 + degrees)
        stroke_s *= slowness * log_normal(rng, skill.stroke_spread)
        stroke_s = _add_stroke(hand, skill, across, up, onset_s, stroke_s)
    pause_s = slowness * skill.pause_s * log_normal(rng, skill.irregularity)
    hand.wait_s = onset_s + skill.patience * stroke_s + pause_s


@kernel
def _add_stroke(
    hand: Hand, skill: Skill, across: float, up: float, onset_s: float, wanted_s: float
) -> float:
    """Return how long it will take."""
    fastest_s = 1.2 * math.hypot(across, up) / skill.turn_speed
    stroke_s = min(max(wanted_s, fastest_s), (TURNS_AHEAD - 1) * TURN_S)
    made, turns = 0.0, 0
    while made < 1.0 and turns < TURNS_AHEAD:
        time = min(1.0, ((turns + 1) * TURN_S - onset_s) / stroke_s)
        # The movement of least jerk: x = 10t³ − 15t⁴ + 6t⁵
        reached = time * time * time * (10.0 + time * (6.0 * time - 15.0))
        slot = (hand.slot + turns) % TURNS_AHEAD
        hand.across.ahead[slot] += across * (reached - made)
        hand.up.ahead[slot] += up * (reached - made)
        made, turns = reached, turns + 1
    hand.across.under_way += across * made
    hand.up.under_way += up * made
    return stroke_s


@kernel
def _next_turn(hand: Hand, axis: HandAxis, skill: Skill) -> float:
    stroke, axis.ahead[hand.slot] = axis.ahead[hand.slot], 0.0
    axis.under_way -= stroke
    turn: float = stroke + hand.following * axis.goal_rate * TURN_S
    # A mouse sticks to its pad, so that the slowest movements come to nothing.
    sticking = skill.stiction * TURN_S
    return turn * turn * turn / (turn * turn + sticking * sticking + 1e-12)
