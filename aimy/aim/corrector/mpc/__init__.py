"""The `mpc` rule, model predictive control: learn a model of the body, and plan through it.

Learning is `model`, `replay`, `fit` and `search`, which `estimate` runs. Control is `plan` and
`limits`, which `rule` runs.
"""
