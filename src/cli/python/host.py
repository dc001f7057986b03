"""Runs a bot's file for the command, and answers each line of JSON with one."""

import sys

# A json.py or random.py in the working folder must not replace what is imported here.
sys.path[:] = [folder for folder in sys.path if folder]

import base64
import json
import operator
import os
import queue
import random
import re
import signal
import threading
import traceback
from collections import namedtuple
from types import ModuleType, SimpleNamespace

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

Cell = namedtuple("Cell", "x y")


class Nonsense(Exception):
    """The file is no bot, or its answer is no direction."""


def cells(pairs):
    return list(map(Cell._make, pairs))


def with_python_names(fields):
    return SimpleNamespace(
        **{re.sub("[A-Z]", lambda big: "_" + big[0].lower(), name): fields[name] for name in fields}
    )


class Game:
    """One player's view of one game. Its lists are new for each move, so a bot may change them."""

    def __init__(self, state):
        vars(self).update(state["board"])
        self._jumps = {(*cell, way): to and Cell(*to) for cell, way, to in state["jumps"]}

    def _update(self, state):
        self.player, self.moves, self.safe = state["player"], state["moves"], state["safe"]
        if "walls" in state:
            self.walls = frozenset(cells(state["walls"]))
        self.food = cells(state["food"])
        self.items = [with_python_names(item) for item in state["items"]]
        self.conditions = [with_python_names(condition) for condition in state["conditions"]]
        self.snakes = [SimpleNamespace(**snake) for snake in state["snakes"]]
        for snake in self.snakes:
            snake.body = cells(snake.body)
            snake.head = snake.body[0] if snake.body else None
        self.me = self.snakes[self.player]

    def next(self, cell, direction):
        """Where a step leads, through portals and wrapping edges. None past a solid edge."""
        (x, y), (dx, dy) = cell, STEPS[direction]
        is_inside = 0 <= x + dx < self.width and 0 <= y + dy < self.height
        return self._jumps.get((x, y, direction), Cell(x + dx, y + dy) if is_inside else None)

    def __repr__(self):
        shown = (f"{name}={value!r}" for name, value in vars(self).items() if name[0] != "_")
        return f"Game({', '.join(shown)})"


class Bot:
    def __init__(self, path):
        self.path = path
        self.games = {}

    def answer(self, request):
        if "move" in request:
            return self.move(request["move"], request["seed"])
        if "end" in request:
            return self.notify("end", request["end"])
        return self.load()

    def load(self):
        """Runs the file, but not as __main__. Tells which function steers, and what an agent is to see."""
        sys.argv = [self.path]
        sys.path.insert(0, os.path.dirname(self.path))
        module = sys.modules["__bot__"] = ModuleType("__bot__")
        module.__file__ = self.path
        self.names = vars(module)
        random.seed(0)
        with open(self.path, "rb") as file:
            code = compile(file.read(), self.path, "exec")
        exec(code, self.names)
        for self.entry in ("next_move", "move", "act"):
            if callable(self.names.get(self.entry)):
                return {"entry": self.entry, "observation": self.observation_options()}
        raise Nonsense(
            "it must define next_move(game), Battlesnake's move(game_state), or act(observation, mask, heading)"
        )

    def observation_options(self):
        options = self.names.get("OBSERVATION", {}) if self.entry == "act" else {}
        if not isinstance(options, dict):
            raise Nonsense(f'OBSERVATION is {options!r}, not a dict such as {{"observation": "window"}}')
        return json.loads(json.dumps(options))

    def move(self, state, seed):
        """The first move of a game comes with a seed."""
        if seed is not None:
            random.seed(seed)
            if "numpy" in sys.modules:
                sys.modules["numpy"].random.seed(seed)
        if self.entry == "act":
            return self.act(state)
        if self.entry == "move":
            if seed is not None:
                self.notify("start", state)
            answer = self.names["move"](state)
        else:
            if seed is not None:
                self.games[state["player"]] = Game(state)
            game = self.games[state["player"]]
            game._update(state)
            answer = self.names["next_move"](game)
        is_dict = isinstance(answer, dict)
        direction = answer.get("move", answer.get("Move")) if is_dict else answer
        if isinstance(direction, str) and direction in STEPS:
            return direction
        raise Nonsense(f'{self.entry} returned {answer!r}, not "up", "down", "left" or "right"')

    def act(self, sight):
        """Asks a trained agent, which gets the arrays that the environment gave it."""
        import numpy

        values = bytearray(base64.b64decode(sight["observation"]))
        observation = numpy.frombuffer(values, sight["type"]).reshape(sight["shape"])
        answer = self.names["act"](observation, numpy.array(sight["mask"], "i1"), sight["heading"])
        if hasattr(answer, "__index__") and numpy.ndim(answer) == 0 and answer in range(4):
            return operator.index(answer)
        raise Nonsense(f"act returned {answer!r}, not a whole number from 0 to 3")

    def notify(self, name, state):
        if callable(self.names.get(name)):
            self.names[name](state)

    def describe(self, error):
        """Names the innermost line that is the author's own, and so not in a library."""
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
            message = error.msg
        folder = os.path.dirname(self.path)
        own = [place for place in places if os.path.dirname(place[0]) == folder]
        text = type(error).__name__ + (f": {message}" if message else "")
        if own:
            text += f", at {os.path.basename(own[-1][0])}:{own[-1][1]}"
        if not hasattr(self, "entry") and re.search("codec can't decode|null bytes|Non-UTF-8", message):
            text += ". Save the file as UTF-8"
        if getattr(self, "entry", "") == "move" and "'dict' object has no attribute" in message:
            text += ". move gets Battlesnake's dict: name it next_move to get the game"
        return text


def take_over_streams():
    """Leaves print() the standard error and input() nothing, so that neither meets a message."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def read_requests(requests, lines):
    """In a thread, to end the process once the command has gone, even while the bot loops."""
    for line in requests:
        lines.put(line)
    os._exit(0)


def main():
    # Ctrl+C reaches this process too, but is the command's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = take_over_streams()
    lines = queue.SimpleQueue()
    threading.Thread(target=read_requests, args=(requests, lines), daemon=True).start()
    bot = Bot(sys.argv[1])
    while True:
        request = json.loads(lines.get())
        try:
            reply = {"value": bot.answer(request)}
        except Nonsense as error:
            reply = {"fault": "nonsense", "cause": str(error)}
        except BaseException as error:
            reply = {"fault": "threw", "cause": bot.describe(error)}
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


main()
