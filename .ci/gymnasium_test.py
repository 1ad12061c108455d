"""Tests of docs/examples/chemworld_env.py, which must be on PYTHONPATH, against the built command line."""

import contextlib
import copy
import json
import os
import unittest
from functools import partial
from unittest import mock

import gymnasium as gym
import numpy as np
from chemworld_env import ChemWorldEnv, FlatChemWorldEnv
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv

COMMAND = ["node", "dist/cli/chemworld.js"]
DICT, FLAT = (partial(kind, "reaction-to-distillation", command=COMMAND) for kind in (ChemWorldEnv, FlatChemWorldEnv))


class GymnasiumTest(unittest.TestCase):
    def opened(self, env):
        self.addCleanup(env.close)
        return env

    def test_vector_environments_agree_across_episodes(self):
        def play(envs):
            envs.reset(seed=3)
            envs.action_space.seed(3)
            return [envs.step(envs.action_space.sample())[:4] for _ in range(80)]

        for make in (DICT, FLAT):
            one, other = (play(self.opened(kind([make] * 2))) for kind in (SyncVectorEnv, AsyncVectorEnv))
            self.assertTrue(data_equivalence(tuple(one), tuple(other), exact=True))
            self.assertTrue(any((terminated | truncated).any() for *_, terminated, truncated in one))

    def test_unlike_replies_merge_in_either_order(self):
        single = self.opened(DICT())
        single.reset(seed=0)
        outline = single.card["task"]["outline"]
        last = [single.step(action)[4] for action in outline][-1]
        for kind, good in [(SyncVectorEnv, 0), (SyncVectorEnv, 1), (AsyncVectorEnv, 1)]:
            envs = self.opened(kind([DICT] * 2))
            envs.reset(seed=[0, 0])
            for action in outline:
                *_, info = envs.step(tuple(action if i == good else {"operation": "junk"} for i in range(2)))
            self.assertEqual(info["receipt"]["_stopped_by"].tolist(), [i != good for i in range(2)])
            self.assertEqual(info["reward"][good], last["reward"])
            self.assertEqual(info["ledger"]["sample_L"][good], last["ledger"]["sample_L"])
            self.assertEqual(info["observation"]["score"][good], last["observation"]["score"])

    def test_info_has_the_whole_reply(self):
        env = self.opened(DICT())
        env.reset(seed=0)
        info = copy.deepcopy(env.step({"operation": "add_reagent", "amount_mol": 0.01})[4])
        for seen in (info, dict(info.items()), json.loads(json.dumps(info))):
            self.assertEqual([seen["signal"], seen["receipt"]["stopped_by"], repr(seen["step"])], [None, None, "1"])

    def test_calls_get_their_own_replies_after_ctrl_c(self):
        env = self.opened(DICT())
        # A terminal sends Ctrl+C to the whole process group.
        self.assertNotEqual(os.getpgid(env._server.pid), os.getpgid(0))
        env.reset(seed=0)
        action = {"operation": "add_reagent", "amount_mol": 0.01}
        for already_read in (0, 20):
            with mock.patch.object(env, "_reply", side_effect=KeyboardInterrupt), self.assertRaises(KeyboardInterrupt):
                env.step(action)
            env._server.stdout.read(already_read)
            self.assertEqual(env.reset(seed=0)[1]["remaining_budget"], env.card["task"]["budget"])
            self.assertEqual(env.step(action)[4]["step"], 1)

    def test_a_server_that_has_ended_is_named(self):
        env = self.opened(DICT())
        with contextlib.suppress(BrokenPipeError), env._server as server:
            server.kill()
            server.wait()
            with self.assertRaises(RuntimeError) as caught:
                env.reset()
        self.assertIn("has ended", str(caught.exception))

    def test_make_takes_a_render_mode_of_none(self):
        for name in ("ChemWorldStudio-v0", "ChemWorldStudioFlat-v0"):
            env = self.opened(gym.make(name, world="reaction-to-assay", command=COMMAND, render_mode=None))
            self.assertIsNone(env.render_mode)
        self.assertRaisesRegex(TypeError, "render_mode", FLAT, render_mode="rgb_array")

    def test_a_seed_repeats_sampled_actions_and_later_episodes(self):
        def play(env, seed):
            env.reset(seed=seed)
            first = [env.step(env.action_space.sample())[4] for _ in range(5)]
            env.reset()
            return first + [env.step(env.action_space.sample())[4] for _ in range(5)]

        for make in (DICT, FLAT):
            env = self.opened(make())
            self.assertEqual(play(env, 7), play(self.opened(make()), 7))
            self.assertNotEqual(play(env, 7), play(env, 8))

    def test_float32_bounds_are_taken_and_values_beyond_them_are_not(self):
        env = self.opened(DICT())
        env.reset(seed=0)
        outside = 0
        for name, fields in env.action_space.fields.items():
            for key, field in fields.items():
                if field["type"] != "number":
                    continue
                action = env.action_space.sample([name])
                for bound in [field["max"]] + ([] if field.get("min_exclusive") else [field["min"]]):
                    outside += not field["min"] <= float(np.float32(bound)) <= field["max"]
                    for value in (np.float32(bound), float(np.float32(bound))):
                        self.assertIn(action | {key: value}, env.action_space)
                        self.assertEqual(self.stop(env, action | {key: value}), self.stop(env, action | {key: bound}))
                beyond = action | {key: np.float32(field["max"] * 1.001)}
                self.assertNotIn(beyond, env.action_space)
                self.assertIn(key, self.stop(env, beyond)["reason"])
        self.assertGreater(outside, 0)

    @staticmethod
    def stop(env, action):
        env.reset()
        return env.step(action)[4]["receipt"]["stopped_by"]

    def test_the_flat_view_passes_the_checker_and_its_corners_are_actions(self):
        env = self.opened(FLAT())
        check_env(env, skip_render_check=True)
        env.reset(seed=0)
        random, run = np.random.default_rng(0), set()
        for _ in range(400):
            wishes, corner = random.uniform(-1, 1, len(env.operations)), random.choice([-1, 1], len(env.slots))
            vector = np.concatenate([wishes, corner], dtype=np.float32)
            action = env.decode(vector)
            self.assertIn(action, env.inner.action_space)
            observation, _, terminated, truncated, _ = env.step(vector)
            self.assertIn(observation, env.observation_space)
            run.add(action["operation"])
            if terminated or truncated:
                env.reset()
        self.assertLessEqual({"add_reagent", "heat", "terminate", "measure"}, run)


if __name__ == "__main__":
    unittest.main()
