"""A game as the body: it is handed each request a frame at a time, and reports the view.

A game may take a request as a turn, as from a mouse. Or its own smoothing may head for an angle,
which is then the view's plus the request. A corrector that has learned nothing thus has it head for
the target, and nothing builds up while the game cannot follow.
"""

from aimy.aim.gaze import Axis
from aimy.kernel.jit import kernel
from aimy.kernel.vec import clamp, wrap

LONGEST_REQUEST = 120.0
"""A view that headed for an angle half a circle away would turn the wrong way."""


class GameAxis:
    angle: float
    """As the game last reported it."""
    moved: float
    """How far requests have moved it in this frame."""
    request: float
    """This turn's."""
    unsent: float
    """The degrees that the game has yet to be handed."""


@kernel
def rest_game_axis(game: GameAxis, angle: float) -> None:
    game.angle = angle
    game.moved = game.request = game.unsent = 0.0


@kernel
def follow_report(game: GameAxis, angle: float) -> None:
    game.moved += wrap(angle - game.angle)
    game.angle = angle


@kernel
def sense_turn(game: GameAxis, axis: Axis, frames_ago: float) -> None:
    """Find the turn that the game had made when the next fell due, part of a frame ago."""
    axis.turn = wrap(game.angle - frames_ago * game.moved - axis.angle)
    axis.angle = wrap(axis.angle + axis.turn)


@kernel
def queue_request(game: GameAxis, request: float) -> float:
    """Gives the request as it will be sent."""
    game.request = clamp(request, LONGEST_REQUEST)
    game.unsent += game.request
    return game.request


@kernel
def hand_over(game: GameAxis, kept: float) -> float:
    """End a frame. Gives the turn to make in the next: all but this share of the request."""
    turn = game.unsent - kept * game.request
    game.unsent -= turn
    game.moved = 0.0
    return turn


@kernel
def wanted_angle(game: GameAxis, axis: Axis, kept: float) -> float:
    """The angle to head for. Within a turn it moves on at the view's speed, and so has no steps."""
    return axis.angle + game.request - kept * axis.turn
