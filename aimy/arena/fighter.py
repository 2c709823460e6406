"""A fighter, and the one Command that humans, bots and agents all fill in."""

from aimy.aim.gaze import PITCH_LIMIT, Gaze, partway, turn_gaze
from aimy.arena.weapon import Hold
from aimy.kernel.jit import kernel
from aimy.kernel.vec import Point, Vec, clamp, direction, get, put, wrap

FULL_HEALTH = 100.0
NECK = 1.4
"""A hit that is further above the feet is on the head."""


class Command:
    forward: float
    """From −1 to 1. For a fighter that floats, these three are its velocity in metres a second."""
    left: float
    up: float
    """Above 0 is a jump."""
    yaw: float
    """The turn is a request, in degrees: the fighter's body decides what becomes of it."""
    pitch: float
    fire: bool
    weapon: int
    refill: bool
    """Put in a new magazine before this one is empty."""


class Traits:
    team: int
    turn_ticks: int
    """Ticks between Commands. With 1, a turn is made at once."""
    floats: bool
    """It moves as commanded, through anything and without gravity."""
    immortal: bool
    """It cannot die or be pushed."""
    born_shielded: bool
    extra_health: float
    """What each life that begins at a spawn has above the full."""
    field_of_view: float
    """In degrees from side to side; 0 is blind."""
    sees_missiles: bool
    faceless: bool
    """Nobody can tell which way it looks."""
    stages: bool
    """It moves itself and its enemies at once to wherever it writes in its senses."""


class Score:
    shots: int
    """Shots that have landed, on whatever."""
    hits: int
    """Those of them that hurt an enemy."""
    damage: float
    self_damage: float
    kills: int
    deaths: int


class News:
    """What has happened to a fighter since its last Command."""

    newborn: bool
    hurt: bool
    """By an enemy, from the next yaw."""
    hurt_yaw: float
    heard: bool
    """An enemy has fired, roughly here."""
    heard_at: Point
    kicked_yaw: float
    """How far recoil has moved its view. That is no part of a turn."""
    kicked_pitch: float


class Fighter(News):
    traits: Traits
    position: Point
    """Of its feet."""
    previous: Point
    """Its position a tick ago."""
    velocity: Point
    wish: Point
    gaze: Gaze
    """Where it will look once the present turn is complete."""
    turn_ticks_left: int
    facing: Point
    """The level unit vector for `facing_yaw`, which several fighters ask for in a turn."""
    facing_yaw: float
    grounded: bool
    health: float
    weapon: int
    hold: Hold
    respawn_ticks: int
    shield_ticks: int
    """For so long, or until it fires, it cannot be hurt and bots take no notice of it."""
    score: Score


@kernel
def look(fighter: Fighter, ticks_ago: float) -> tuple[float, float]:
    """Its yaw and pitch, as the view moves evenly through the ticks of a turn."""
    unmade = (fighter.turn_ticks_left + ticks_ago) / fighter.traits.turn_ticks
    return partway(fighter.gaze.yaw, unmade), partway(fighter.gaze.pitch, unmade)


@kernel
def facing(fighter: Fighter, yaw: float) -> Vec:
    """The level unit vector for a yaw of its view."""
    if abs(yaw - fighter.facing_yaw) > 1e-9 or fighter.facing.x == fighter.facing.y == 0.0:
        fighter.facing_yaw = yaw
        put(fighter.facing, direction(yaw, 0.0))
    return get(fighter.facing)


@kernel
def recoil(fighter: Fighter) -> None:
    """Let one tick of any recoil move the view."""
    hold, yaw, pitch = fighter.hold, fighter.gaze.yaw, fighter.gaze.pitch
    if hold.kick_ticks > 0:
        hold.kick_ticks -= 1
        yaw.angle = wrap(yaw.angle + hold.kick_yaw)
        pitch.angle = clamp(pitch.angle + hold.kick_pitch, PITCH_LIMIT)
        fighter.kicked_yaw += hold.kick_yaw
        fighter.kicked_pitch += hold.kick_pitch


@kernel
def begin_turn(fighter: Fighter, command: Command) -> None:
    """Start turning and moving as commanded. Forward is where the fighter looks now."""
    ticks = fighter.traits.turn_ticks
    turn_gaze(fighter.gaze, command.yaw, command.pitch)
    fighter.turn_ticks_left = ticks if ticks > 1 else 0
    ahead = facing(fighter, look(fighter, 0.0)[0])
    x = command.forward * ahead.x - command.left * ahead.y
    y = command.forward * ahead.y + command.left * ahead.x
    put(fighter.wish, Vec(x, y, command.up))
