"""The arena's two verbs: obey a Command, and let one tick pass."""

from aimy.arena.fighter import Command, begin_turn
from aimy.arena.movement import jostle, move
from aimy.arena.shots import fire, fly
from aimy.arena.world import World, respawn
from aimy.kernel.jit import kernel


@kernel
def obey(world: World, seat: int, command: Command) -> None:
    """A shot leaves before a bot's turn has moved its view, and after a human's has."""
    fighter = world.fighters[seat]
    begin_turn(fighter, command)
    if 0 <= command.weapon < world.stage.weapon_count:
        fighter.weapon = command.weapon
    if command.fire:
        fire(world, seat)


@kernel
def tick(world: World) -> None:
    for seat in range(world.fighter_count):
        fighter = world.fighters[seat]
        if fighter.health > 0.0:
            fighter.reload_ticks = max(0, fighter.reload_ticks - 1)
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
