"""The two clocks: the world ticks 60 times a second, and a bot decides a turn on every third."""

TICKS_A_SECOND = 60
TICKS_A_TURN = 3
TURNS_A_SECOND = TICKS_A_SECOND // TICKS_A_TURN
TICK_S = 1.0 / TICKS_A_SECOND
TURN_S = 1.0 / TURNS_A_SECOND
