"""Prints the steps a second of MiniGrid's FourRooms, with observations and random actions."""

import random
import time

import gymnasium
import minigrid  # noqa: F401 (registers the environments)

STEPS = 5000


def rate(env):
    env.reset(seed=1)
    actions = random.Random(1).choices(range(3), k=STEPS)
    start = time.perf_counter()
    for action in actions:
        _, _, ended, cut_short, _ = env.step(action)
        if ended or cut_short:
            env.reset()
    return STEPS / (time.perf_counter() - start)


env = gymnasium.make("MiniGrid-FourRooms-v0")
print(max(rate(env) for _ in range(5)))
