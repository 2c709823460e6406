"""The Gymnasium environments. `gym.make("aimy.gym:Aimy-v0")` imports this, which registers them."""

from gymnasium import register

register("Aimy-v0", "aimy.gym.single:AimyEnv", vector_entry_point="aimy.gym.vector:AimyVectorEnv")
