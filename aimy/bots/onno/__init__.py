"""Onno, the MLP shooter: `whole` is one network, and `split` is the same job in parts."""
