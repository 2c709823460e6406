"""Every colour. Those that carry meaning follow Okabe and Ito's set, which stays distinct under
the common kinds of colour blindness, and none is the only sign of what it means."""

RGB = tuple[int, int, int]

BACKGROUND = (13, 16, 24)
PANEL = (23, 28, 40)
RAISED = (38, 46, 64)
GRID = (48, 57, 77)
FAINT = (112, 124, 148)
MUTED = (160, 171, 192)
TEXT = (234, 238, 246)
WHITE = (255, 255, 255)

BLUE = (86, 180, 233)
ORANGE = (240, 165, 20)
GREEN = (30, 190, 140)
YELLOW = (240, 228, 66)
PINK = (214, 131, 177)
RED = (235, 100, 20)
DEEP_BLUE = (40, 120, 220)

YAW, PITCH, TARGET = BLUE, ORANGE, (255, 84, 32)
FIGHTERS = (BLUE, RED, GREEN, YELLOW, PINK, DEEP_BLUE, ORANGE, (225, 228, 235))
SHOTS = ((80, 224, 255), (200, 128, 255), (255, 122, 32), (255, 216, 96), (130, 240, 90))
"""Of a beam, a bolt, a rocket, a bullet and a grenade."""
CLASSES = (ORANGE, BLUE, PINK, GREEN, YELLOW, RED, DEEP_BLUE, TEXT)
TRAINERS = (GREEN, PINK, YELLOW, BLUE, RED, TEXT)
SETS = {"training": GREEN, "validation": PINK, "test": YELLOW}
VALUE, DELTA, CHANGE = GREEN, PINK, YELLOW
"""The three stages of a step of backprop."""


def mix(first: RGB, second: RGB, share: float) -> RGB:
    """The colour that is this share of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def class_colour(number: int) -> RGB:
    return CLASSES[number % len(CLASSES)]


def packed(colour: RGB) -> int:
    return colour[0] << 16 | colour[1] << 8 | colour[2]
