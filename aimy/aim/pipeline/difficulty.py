"""Holds a hit rate by moving the skill dial: up after a miss, and down after a hit."""

from aimy.kernel.jit import kernel

FIRST_STEPS = 1.6
HEAD_START = 8.0
LAST_STEP = 0.05
"""Steps start large, to find the right skill, and shrink to this so that nobody sees them."""


class Difficulty:
    goal: float
    shots: int
    """Reported since the goal last changed."""


@kernel
def skill_step(difficulty: Difficulty, goal: float, hit: bool) -> float:
    """How far to move the dial after a shot: Robbins and Monro's search for a root."""
    if goal != difficulty.goal:
        difficulty.goal, difficulty.shots = goal, 0
    difficulty.shots += 1
    # Δskill = step·(goal − hit)
    step = max(LAST_STEP, FIRST_STEPS / (HEAD_START + difficulty.shots))
    return step * (goal - (1.0 if hit else 0.0))
