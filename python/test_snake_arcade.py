import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from snake_arcade import SnakeEnv, SnakeVectorEnv

ROOT = Path(__file__).resolve().parent.parent
RIGHT, DOWN, LEFT, UP = range(4)
SMALL = {"map": [">*.", "...", "..."], "start_length": 1}


def run(*args, cwd=ROOT):
    environment = {**os.environ, "PYTHON": sys.executable, "PYTHONPATH": str(ROOT / "python")}
    done = subprocess.run(list(map(str, args)), cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.stdout, done.stderr
    return done.stdout


def command(*args):
    return json.loads(run("node", "dist/package/cli.js", *args, "--json"))


class WithFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Single(WithFolder):
    def test_an_episode_has_gymnasiums_form(self):
        with SnakeEnv(SMALL) as env:
            observation, info = env.reset(seed=1)
            self.assertEqual(observation.tolist(), [[5, 1, 0], [0, 0, 0], [0, 0, 0]])
            self.assertEqual(info["action_mask"][[RIGHT, DOWN, UP]].tolist(), [1, 1, 0])
            self.assertEqual(env.step(RIGHT)[1:4], (1.0, False, False))
            self.assertEqual(env.step(np.int64(UP))[1:4], (-1.0, True, False))
            self.assertEqual(observation[0].tolist(), [5, 1, 0], "an old observation is left alone")
            with self.assertRaisesRegex(RuntimeError, "call reset"):
                env.step(UP)

    def test_a_limit_truncates(self):
        with SnakeEnv(SMALL, max_moves=1) as env:
            env.reset()
            self.assertEqual(env.step(DOWN)[1:4], (0.0, False, True))

    def test_infinity_is_no_limit(self):
        with SnakeEnv({"map": [">..", "...", "..*"], "start_length": 1}, max_moves_without_points=np.inf) as env:
            env.reset()
            self.assertEqual({env.step(move % 4)[2:4] for move in range(200)}, {(False, False)})

    def test_named_items_have_their_codes_and_planes(self):
        with SnakeEnv({"mines": True}, items=["mine"], observation="planes") as env:
            self.assertEqual(env.reset(seed=1)[0][env.plane_names.index("mine")].sum(), 2)
            self.assertEqual(env.cell_codes["mine"], 9)

    def test_an_episode_against_a_bot_is_a_replay_that_verifies(self):
        with SnakeEnv({"preset": "standard", "mines": True}, opponents="easy") as env:
            env.reset(seed=5)
            moves = 1
            while not env.step(UP)[2]:
                moves += 1
            env.save_replay(self.folder / "episode.json")
        [report] = command("verify", self.folder / "episode.json")
        self.assertEqual(report["moves"], moves)

    def test_bad_input_is_named_and_costs_nothing(self):
        with self.assertRaisesRegex(ValueError, "widht"):
            SnakeEnv({"widht": 10})
        with self.assertRaisesRegex(ValueError, "beside the options"):
            SnakeEnv({"modes": ["mine.js"]})
        with self.assertRaisesRegex(ValueError, "no setting width"):
            SnakeEnv(width=10)
        with self.assertRaisesRegex(ValueError, "one agent"):
            SnakeEnv({"players": 2})
        with self.assertRaisesRegex(ValueError, "missing.js"):
            SnakeEnv(modes="missing.js")
        with SnakeEnv(SMALL) as env:
            with self.assertRaisesRegex(RuntimeError, "call reset"):
                env.step(UP)
            env.reset()
            for action in (4, -1, 256, 0.5, "up", [0, 0]):
                with self.assertRaisesRegex(ValueError, "from 0 to 3"):
                    env.step(action)
            self.assertEqual(env.step(RIGHT)[1], 1.0)

    def test_closing_ends_the_process(self):
        env = SnakeEnv()
        env.close()
        self.assertIsNotNone(env.engine.process.poll())
        with self.assertRaisesRegex(RuntimeError, "closed"):
            env.reset()


class Batched(unittest.TestCase):
    def test_it_gives_what_javascript_gets(self):
        script = """
        import { createEnv } from 'snake-arcade/env';
        const [settings, moves] = process.argv.slice(1).map((text) => JSON.parse(text));
        const env = createEnv(settings);
        env.reset(3);
        console.log(JSON.stringify(moves.map((actions) => {
          const { observations, rewards, terminated, truncated, masks, acted, headings, scores } = env.step(actions);
          return [observations, rewards, terminated, truncated, masks, acted, headings, scores].map((array) => [...array]);
        })));"""
        moves = np.random.default_rng(1).integers(4, size=(30, 6))
        for observation in ("board", "planes", "window"):
            options = {"width": 9, "height": 7, "players": 2, "poison": True}
            settings = {"count": 3, "options": options, "observation": observation, "maxMoves": 5}
            arguments = json.dumps(settings), json.dumps(moves.tolist())
            expected = json.loads(run("node", "--input-type=module", "-e", script, *arguments))
            with self.subTest(observation), SnakeVectorEnv(**settings) as env:
                self.assertEqual(env.reset(seed=3)[0].shape, (6, *env.shape))
                steps = [env.step(actions) for actions in moves]
                got = [[array.ravel().tolist() for array in (*step[:4], *step[4].values())] for step in steps]
                self.assertEqual(got, expected)

    def test_messages_longer_than_a_pipe_arrive_whole(self):
        with SnakeVectorEnv(70_000, SMALL) as env:
            env.reset()
            self.assertEqual(env.step(np.full(70_000, RIGHT))[1].sum(), 70_000)


class Agents(WithFolder):
    def bench(self, code, *args):
        (self.folder / "agent.py").write_text(code, encoding="utf-8")
        return command("bench", "--bot", self.folder / "agent.py", "--games", 1, *args)

    def test_a_saved_agent_sees_what_it_was_trained_on(self):
        seen = self.folder / "seen.npz"
        self.bench(
            f"""import numpy
OBSERVATION = {{"observation": "planes"}}
def act(observation, mask, heading):
    numpy.savez({str(seen)!r}, observation, mask, heading)
    return numpy.int64({UP})""",
            "--options",
            json.dumps({"map": SMALL["map"]}),
        )
        with SnakeEnv(SMALL, observation="planes") as env, np.load(seen) as arrays:
            observation, info = env.reset()
            np.testing.assert_equal(list(arrays.values()), [observation, info["action_mask"], info["heading"]])

    def test_an_agents_mistakes_are_named(self):
        faults = self.bench("def act(observation, mask, heading): return 4")["faults"]
        self.assertIn("act returned 4", faults[0]["cause"])
        faults = self.bench("OBSERVATION = {'radius': 0}\ndef act(*sight): return 0")["faults"]
        self.assertIn("radius", faults[0]["cause"])

    def test_the_example_learns_and_saves_a_bot_that_eats(self):
        output = run(sys.executable, ROOT / "examples/bots/learn.py", cwd=self.folder)
        points = [float(number) for number in re.findall(r"([\d.]+) points", output)]
        self.assertLess(points[0], 1)
        self.assertGreater(points[-1], 8)
        report = command("bench", "--bot", self.folder / "agent.py", "--games", 10)
        self.assertEqual(report["faults"], [])
        self.assertGreater(np.mean([game["score"] for game in report["results"]]), 8)

    def test_the_manuals_script_runs(self):
        code = re.search(r"```python\n(.*?)```", (ROOT / "docs/training.md").read_text("utf-8"), re.S)[1]
        self.assertIn("(256, 10, 10)", run(sys.executable, "-c", code, cwd=self.folder))
