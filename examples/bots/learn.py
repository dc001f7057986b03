"""Q-learning with NumPy: a snake that knows nothing teaches itself to eat, in 256 games at once.

    python3 examples/bots/learn.py
    npx snake-arcade watch --bot agent.py
"""

import inspect
import sys
from pathlib import Path

import numpy as np

# In a project of your own, copy snake_arcade.py beside your script instead.
sys.path.append(str(Path(__file__).resolve().parent.parent.parent / "python"))
from snake_arcade import SnakeVectorEnv

FILE = sys.argv[1] if len(sys.argv) > 1 else "agent.py"
ROUNDS = 6
STEPS_A_ROUND = 1500
LEARNING_RATE = 0.1
DISCOUNT = 0.9

# From anywhere on a board of 10x10, this window shows all of it.
OBSERVATION = {"observation": "window", "radius": 9}
STATES = 3 * 3 * 4 * 2**4


def states_of(observations, masks, headings):
    """What each agent goes by, as one number: on which side the food is, its heading, and which ways are safe."""
    radius = OBSERVATION["radius"]
    is_food = observations.reshape(len(observations), -1) == FOOD
    places = np.divmod(is_food.argmax(axis=1), 2 * radius + 1)
    down, across = (np.sign(place - radius) * is_food.any(axis=1) for place in places)
    return (((across + 1) * 3 + down + 1) * 4 + headings) * 16 + masks @ [8, 4, 2, 1]


env = SnakeVectorEnv(256, {"width": 10, "height": 10}, **OBSERVATION)
FOOD = env.cell_codes["food"]
random = np.random.default_rng(1)
# For each state and action, the reward to come, as far as it has been learned.
table = np.zeros((STATES, 4))

observations, info = env.reset(seed=1)
states = states_of(observations, info["action_mask"], info["heading"])
for round_ in range(ROUNDS):
    scores = []
    for _ in range(STEPS_A_ROUND):
        is_random = random.random(env.num_envs) < 0.3**round_
        actions = np.where(is_random, random.integers(4, size=env.num_envs), table[states].argmax(axis=1))
        observations, rewards, terminated, truncated, info = env.step(actions)
        next_states = states_of(observations, info["action_mask"], info["heading"])
        targets = rewards + DISCOUNT * table[next_states].max(axis=1) * ~terminated
        # The step that begins an episode plays no action, so it teaches nothing.
        played = states[info["acted"]], actions[info["acted"]]
        table[played] += LEARNING_RATE * (targets[info["acted"]] - table[played])
        scores.extend(info["score"][terminated | truncated])
        states = next_states
    print(f"round {round_ + 1}: {np.mean(scores):.1f} points a game")
env.close()

Path(FILE).write_text(
    f"""import numpy as np

OBSERVATION = {OBSERVATION}
FOOD = {FOOD}
ACTIONS = {table.argmax(axis=1).tolist()}


{inspect.getsource(states_of)}

def act(observation, mask, heading):
    return ACTIONS[states_of(observation[None], mask[None], heading)[0]]
""",
    encoding="utf-8",
)
print(f"Saved. To watch it play: npx snake-arcade watch --bot {FILE}")
