"""What never changes in a match and every bot may know: the map, physics and weapons."""

from pathlib import Path
from typing import Annotated, Any

from aimy.aim.pipeline.sighting import FAR, HEIGHT, KNEE, RADIUS
from aimy.arena.level import BoxPlan, Level, MapPlan, cast_ray
from aimy.arena.weapon import MOST_WEAPONS, Weapon
from aimy.kernel.jit import kernel
from aimy.kernel.records import fill
from aimy.kernel.vec import Vec, lifted
from aimy.settings.arena import MOST_KICKS, ArenaSettings, PhysicsSettings, WeaponSettings
from aimy.settings.base import InputError, Values, named_errors
from aimy.settings.files import ASSETS, read_toml

NEW_WEAPON = {
    **dict.fromkeys(WeaponSettings.model_fields, 0),
    **{"reload_s": 1, "head_multiplier": 1, "pellets": 1, "widest_spread": 45, "refill_s": 2},
    **{"recoil_yaw": (), "recoil_pitch": ()},
}


class Stage:
    physics: PhysicsSettings
    weapon_count: int
    weapons: Annotated[list[Weapon], MOST_WEAPONS]
    level: Level


def build_stage(stage: Stage, settings: ArenaSettings) -> None:
    fill(stage.physics, settings)
    weapons = armoury(settings)
    stage.weapon_count = len(weapons)
    for slot, weapon in zip(stage.weapons, weapons.values(), strict=False):
        slot.kicks = max(len(weapon["recoil_yaw"]), len(weapon["recoil_pitch"]))
        for name, figure in weapon.items():
            if name.startswith("recoil"):
                figure = [*figure, *(figure[-1:] or [0]) * MOST_KICKS][:MOST_KICKS]
            setattr(slot, name, figure)
    path = find_map(settings.map)
    contents = read_toml(path)
    with named_errors(path):
        build_level(stage.level, MapPlan.of(**contents))


def armoury(settings: ArenaSettings) -> dict[str, Values]:
    """The weapons by name, in the order of their numbers."""
    figures = read_toml(ASSETS / "weapons.toml")
    for name, weapon in settings.weapons.items():
        if name.lower() not in figures and weapon.damage is None:
            raise InputError(
                f"weapons: {name!r} is not one of {', '.join(figures)}; a new one needs its damage"
            )
        figures.setdefault(name.lower(), {}).update(weapon.model_dump(exclude_none=True))
    if len(figures) > MOST_WEAPONS:
        raise InputError(f"there can be {MOST_WEAPONS} weapons at most, not {len(figures)}")
    weapons = {name: NEW_WEAPON | weapon for name, weapon in figures.items()}
    for name, weapon in weapons.items():
        if not weapon["speed"] and (weapon["gravity"] or weapon["inherit"] or weapon["drag"]):
            raise InputError(
                f"weapons.{name}: a shot needs a speed in order to fall, slow or inherit"
            )
    return weapons


def weapon_number(settings: ArenaSettings, name: str) -> int:
    names = list(armoury(settings))
    if name.lower() not in names:
        raise InputError(f"weapon: {name!r} is not one of {', '.join(names)}")
    return names.index(name.lower())


def find_map(name: str) -> Path:
    maps = {path.stem: path for path in sorted((ASSETS / "maps").glob("*.toml"))}
    if name.lower() not in maps and not Path(name).exists():
        raise InputError(f"map: {name!r} is neither a file nor one of {', '.join(maps)}")
    return maps.get(name.lower(), Path(name))


def build_level(level: Level, plan: MapPlan) -> None:
    width, depth = plan.size
    level.half_width, level.half_depth = width / 2, depth / 2
    walls: list[Any] = [((side * (width + 1) / 2, 0), (1, depth)) for side in (-1, 1)]
    walls += [((0, side * (depth + 1) / 2), (width + 2, 1)) for side in (-1, 1)]
    boxes = [BoxPlan.model_construct(at=at, size=(*size, plan.wall_height)) for at, size in walls]
    boxes += plan.boxes
    level.box_count, level.spawn_count = len(boxes), len(plan.spawns)
    for box, planned in zip(level.boxes, boxes, strict=False):
        (x, y), (wide, deep, tall) = planned.at, planned.size
        box.low.x, box.low.y, box.low.z = x - wide / 2, y - deep / 2, planned.lift
        box.high.x, box.high.y, box.high.z = x + wide / 2, y + deep / 2, planned.lift + tall
        box.look = planned.look
    for spawn, (x, y) in zip(level.spawns, plan.spawns, strict=False):
        if not is_within_walls(level, x, y):
            raise InputError(f"the spawn at {x:g}, {y:g} is outside the walls")
        spawn.x, spawn.y, spawn.z = x, y, _standing_height(boxes, x, y)


def is_within_walls(level: Level, x: float, y: float) -> bool:
    return abs(x) <= level.half_width - RADIUS and abs(y) <= level.half_depth - RADIUS


def _standing_height(boxes: list[BoxPlan], x: float, y: float) -> float:
    height = 0.0
    for box in sorted(boxes, key=lambda box: box.lift):
        (middle_x, middle_y), (wide, deep, tall) = box.at, box.size
        underfoot = abs(x - middle_x) < wide / 2 + RADIUS and abs(y - middle_y) < deep / 2 + RADIUS
        if underfoot and box.lift < height + HEIGHT:
            height = max(height, box.lift + tall)
    return height


@kernel
def floor_under(stage: Stage, point: Vec) -> float:
    knee = lifted(point, KNEE)
    return knee.z - cast_ray(stage.level, knee, Vec(0.0, 0.0, -1.0), FAR)
