"""The Gymnasium environments. `gym.make("aimy.gym:Aimy-v0")` imports this, which registers them."""

from gymnasium import register

HOME = "aimy.gym.environments"
register("Aimy-v0", f"{HOME}:AimyEnv", vector_entry_point=f"{HOME}:AimyVectorEnv")
