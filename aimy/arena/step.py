"""The arena's two verbs: obey a Command, and let one tick pass."""

from aimy.arena.fighter import Command, begin_turn, recoil
from aimy.arena.movement import jostle, move
from aimy.arena.shots import fire, fly
from aimy.arena.spawn import respawn, wear_shield
from aimy.arena.stage import Stage
from aimy.arena.weapon import cool, is_in_burst, refill, reload_left_s
from aimy.arena.world import World
from aimy.kernel.jit import kernel
from aimy.kernel.records import columns, fields_of
from aimy.settings.base import InputError

LARGEST_FIGURE = 1e9
"""Of a Command. It is far past the wildest request of a corrector."""


def check_command(command: Command, stage: Stage) -> None:
    for name, value in zip(fields_of(Command), columns(command).item(), strict=True):
        if name == "weapon" and not 0 <= value < stage.weapon_count:
            raise InputError(f"command.weapon must be 0 to {stage.weapon_count - 1}, not {value}")
        if not abs(value) <= LARGEST_FIGURE:
            raise InputError(
                f"command.{name} must be finite and within ±{LARGEST_FIGURE:,.0f}, not {value}"
            )


@kernel
def obey(world: World, seat: int, command: Command) -> None:
    """A shot leaves before a bot's turn has moved its view, and after a human's has."""
    fighter = world.fighters[seat]
    begin_turn(fighter, command)
    hold, weapon = fighter.hold, world.stage.weapons[command.weapon]
    if command.weapon != fighter.weapon:
        fighter.weapon, hold.spray = command.weapon, 0
    if command.refill:
        refill(hold, weapon, fighter.weapon)
    if (command.fire or is_in_burst(hold, weapon)) and reload_left_s(hold) == 0.0:
        fighter.shield_ticks = 0
        fire(world, seat)


@kernel
def tick(world: World) -> None:
    for seat in range(world.fighter_count):
        fighter = world.fighters[seat]
        if fighter.health > 0.0:
            cool(fighter.hold, world.stage.weapons[fighter.weapon])
            recoil(fighter)
            wear_shield(fighter)
            fighter.turn_ticks_left = max(0, fighter.turn_ticks_left - 1)
            move(fighter, world.stage)
        elif fighter.respawn_ticks > 1:
            fighter.respawn_ticks -= 1
        else:
            respawn(world, fighter)
    for seat in range(world.fighter_count):
        fighter = world.fighters[seat]
        for other in range(0 if fighter.traits.immortal else world.fighter_count):
            if other != seat and world.fighters[other].health > 0.0:
                jostle(fighter, world.fighters[other])
    fly(world)
    world.tick += 1
