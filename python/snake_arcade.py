"""Snake Arcade's environment for Python. The real engine plays, in a Node.js process of its own.

It needs only NumPy. Where Gymnasium is installed, both classes are its environments, with spaces.
"""

import json
import shutil
import struct
import subprocess
import weakref
from pathlib import Path

import numpy as np

try:
    import gymnasium
except ImportError:
    gymnasium = None

__all__ = ["SnakeEnv", "SnakeVectorEnv"]

# A letter, and the length of what follows.
HEADER = struct.Struct("<cI")
HOST = Path("dist", "package", "env-host.js")
SETTINGS = "count seed observation radius items rewards max_moves max_moves_without_points".split()
# JSON has no infinity.
NO_LIMIT = 2**53 - 1


def find_host():
    """In the package that this file is part of, or in one installed in or above the working folder."""
    packages = [Path(__file__).resolve().parent.parent]
    packages += [folder / "node_modules" / "snake-arcade" for folder in (Path.cwd(), *Path.cwd().parents)]
    for package in packages:
        if (package / HOST).is_file():
            return package / HOST
    raise RuntimeError("snake-arcade was not found: install it here with npm, or run `npm install` in its clone")


def camel_case(name):
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def to_json(value):
    """For NumPy's numbers and for paths."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def request_of(options, opponents, modes, settings):
    for name in settings:
        if camel_case(name) not in map(camel_case, SETTINGS):
            known = ", ".join(["options", "opponents", "modes", *SETTINGS])
            raise ValueError(f"there is no setting {name}, only {known}. A game's rules go in the options dict")
    if "modes" in (options or {}):
        raise ValueError('modes of your own are a setting beside the options, as in SnakeEnv(modes=["mine.js"])')
    files = [modes] if isinstance(modes, (str, Path)) else modes
    for file in files:
        if not Path(file).is_file():
            raise ValueError(f'modes are files, and {file} is none. A built-in mode is an option: {{"mines": True}}')
    given = {camel_case(name): value for name, value in settings.items() if value is not None}
    return {
        **{name: NO_LIMIT if isinstance(value, float) and value == np.inf else value for name, value in given.items()},
        "options": {camel_case(name): value for name, value in (options or {}).items()},
        "opponents": [opponents] if isinstance(opponents, str) else opponents,
        "modes": files,
    }


def stop(process):
    process.kill()
    process.wait()
    process.stdout.close()
    process.stdin.close()


class Engine:
    """The process, and its messages."""

    def __init__(self, options=None, opponents=(), modes=(), **settings):
        request = request_of(options, opponents, modes, settings)
        node = shutil.which("node")
        if not node:
            raise RuntimeError("Node.js was not found: install it from https://nodejs.org")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        self.process = subprocess.Popen([node, str(find_host())], **pipes)
        self.close = weakref.finalize(self, stop, self.process)
        try:
            self.about = json.loads(self.ask_json(b"O", request))
        except BaseException:
            self.close()
            raise
        self.agents, self.shape = self.about["agents"], tuple(self.about["shape"])
        self.dtype = np.dtype("<f4" if len(self.shape) == 3 else "u1")
        formats = {"scores": ("<f8", ()), "rewards": ("<f4", ()), "headings": ("u1", ()), "masks": ("i1", (4,))}
        formats["observations"] = (self.dtype, self.shape)
        fields = [(name, *formats.get(name, ("?", ()))) for name in self.about["arrayNames"]]
        self.step_type = np.dtype([(name, dtype, (self.agents, *shape)) for name, dtype, shape in fields])

    def read(self, length):
        content = bytearray(length)
        rest = memoryview(content)
        while rest:
            got = self.process.stdout.readinto(rest)
            if not got:
                raise RuntimeError("the Node.js process has stopped")
            rest = rest[got:]
        return content

    def ask(self, letter, content):
        if not self.close.alive:
            raise RuntimeError("this environment is closed, or was interrupted: make a new one")
        try:
            message = memoryview(HEADER.pack(letter, len(content)) + content)
            while message:
                message = message[self.process.stdin.write(message) :]
            letter, length = HEADER.unpack(self.read(HEADER.size))
            answer = self.read(length)
        except BaseException:
            # Half a message may be left in the pipe.
            self.close()
            raise
        if letter != b"K":
            raise (ValueError if letter == b"V" else RuntimeError)(json.loads(answer))
        return answer

    def ask_json(self, letter, data):
        return self.ask(letter, json.dumps(data, default=to_json, allow_nan=False).encode())

    def reset(self, seed):
        return np.frombuffer(self.ask_json(b"R", seed), self.step_type)[0]

    def step(self, actions):
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu" or actions.shape != (self.agents,) or (actions >> 2).any():
            raise ValueError(f"step takes an action from 0 to 3 for each snake of each game, {self.agents} in all: got {actions.tolist()!r:.80}")
        return np.frombuffer(self.ask(b"S", actions.astype("u1").tobytes()), self.step_type)[0]


class NoSpace:
    def __getattr__(self, name):
        raise AttributeError(f"a space and its {name} need Gymnasium, which is not installed")


class Common:
    """What the single and the batched environment share."""

    def open(self, settings):
        self.engine = Engine(**settings)
        about = self.engine.about
        self.shape = self.engine.shape
        self.cell_codes, self.plane_names = about["cellCodes"], about["planeNames"]
        self.directions = about["directions"]
        if gymnasium:
            box = gymnasium.spaces.Box(0, about["high"], self.shape, self.engine.dtype)
            return box, gymnasium.spaces.Discrete(4)
        return NoSpace(), NoSpace()

    def save_replay(self, path, game=0):
        """Writes a game's present episode. One that has ended is there until the next step or reset."""
        Path(path).write_text(json.loads(self.engine.ask_json(b"W", game)), encoding="utf-8")

    def close(self, **_):
        if hasattr(self, "engine"):
            self.engine.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def info_of(step):
    return {
        "action_mask": step["masks"],
        "acted": step["acted"],
        "heading": step["headings"],
        "score": step["scores"],
    }


def refuse_options(options):
    if options:
        raise ValueError("reset takes no options: give them when the environment is made")


class SnakeEnv(Common, gymnasium.Env if gymnasium else object):
    """One game with one agent. It takes the settings of createEnv but `count`."""

    def __init__(self, options=None, render_mode=None, **settings):
        if render_mode is not None:
            raise ValueError("it does not render: use save_replay, and `snake-arcade watch`")
        self.observation_space, self.action_space = self.open({"options": options, **settings})
        self.is_over = False
        if self.engine.agents != 1:
            self.close()
            raise ValueError("SnakeEnv has one agent: give the other snakes opponents, or use SnakeVectorEnv")

    def reset(self, *, seed=None, options=None):
        refuse_options(options)
        step = self.engine.reset(seed)
        if gymnasium:
            super().reset(seed=seed)
        self.is_over = False
        return step["observations"][0], self.info(step)

    def step(self, action):
        if self.is_over:
            raise RuntimeError("the episode has ended: call reset()")
        step = self.engine.step([action])
        terminated, truncated = bool(step["terminated"][0]), bool(step["truncated"][0])
        self.is_over = terminated or truncated
        return step["observations"][0], float(step["rewards"][0]), terminated, truncated, self.info(step)

    @staticmethod
    def info(step):
        return {"action_mask": step["masks"][0], "heading": int(step["headings"][0]), "score": int(step["scores"][0])}


class SnakeVectorEnv(Common, gymnasium.vector.VectorEnv if gymnasium else object):
    """Many games in one call. A game whose episode has ended begins its next with the following step."""

    def __init__(self, count=1, options=None, **settings):
        observation_space, action_space = self.open({"count": count, "options": options, **settings})
        self.num_envs = self.engine.agents
        if gymnasium:
            batch = gymnasium.vector.utils.batch_space
            self.single_observation_space, self.single_action_space = observation_space, action_space
            self.observation_space = batch(observation_space, self.num_envs)
            self.action_space = batch(action_space, self.num_envs)
            self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def reset(self, *, seed=None, options=None):
        refuse_options(options)
        step = self.engine.reset(seed)
        return step["observations"], info_of(step)

    def step(self, actions):
        step = self.engine.step(actions)
        return step["observations"], step["rewards"], step["terminated"], step["truncated"], info_of(step)
