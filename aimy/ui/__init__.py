"""The window. Only this package imports pygame; it reads state and sends Commands."""
