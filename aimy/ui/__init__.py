"""The window. Only this package imports pygame; it reads state and sends Commands."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
