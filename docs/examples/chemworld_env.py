"""A Gymnasium environment over `chemworld serve`. Copy this file; it needs only gymnasium.

    env = ChemWorldEnv("reaction-to-assay", out="run.jsonl")
    observation, info = env.reset(seed=0)
    observation, reward, terminated, truncated, info = env.step(
        {"operation": "add_solvent", "solvent": "ethanol", "volume_L": 0.025})

Each environment is a process of its own, so a framework such as Ray can make one in every worker.
Run this file to hold a world to Gymnasium's checker: python chemworld_env.py WORLD [COMMAND...]
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium import spaces

Observation = dict[str, np.ndarray]


class ActionSpace(spaces.Space[dict[str, Any]]):
    """Action dictionaries: an operation of the task and exactly its fields."""

    def __init__(self, operations: list[dict[str, Any]]) -> None:
        super().__init__()
        self.fields = {operation["name"]: operation["fields"] for operation in operations}

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ActionSpace) and self.fields == other.fields

    def sample(self, mask: Sequence[str] | None = None, probability: None = None) -> dict[str, Any]:
        """`mask` may be the `available_actions` of the last reply."""
        name = str(self.np_random.choice(list(mask or self.fields)))
        return {"operation": name} | {key: self._draw(field) for key, field in self.fields[name].items()}

    def _draw(self, field: dict[str, Any]) -> float | str:
        if field["type"] == "number":
            return float(self.np_random.uniform(field["min"], field["max"]))
        if field["type"] == "choice":
            return str(self.np_random.choice([choice["label"] for choice in field["choices"]]))
        return "sampled"

    def contains(self, x: Any) -> bool:
        fields = self.fields.get(str(x.get("operation"))) if isinstance(x, dict) else None
        if fields is None or set(x) != {"operation", *fields}:
            return False
        return all(self._allows(field, x[key]) for key, field in fields.items())

    @staticmethod
    def _allows(field: dict[str, Any], value: Any) -> bool:
        if field["type"] == "number":
            return isinstance(value, (int, float)) and field["min"] <= value <= field["max"]
        if field["type"] == "choice":
            return any(value in (choice["index"], choice["label"]) for choice in field["choices"])
        return isinstance(value, str)


class ChemWorldEnv(gym.Env[Observation, dict[str, Any]]):
    """An observation has `readings` and the mask `read`, both in the order of `channels`.

    `info` is the whole public reply. Any action may be submitted: a bad one is rejected and charged.
    """

    def __init__(self, world: str, out: str | None = None, command: Sequence[str] = ("chemworld",)) -> None:
        arguments = [*command, "serve", world, *(["--out", out] if out else [])]
        self._server = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.card = self._call("describe")
        self.channels = [channel["name"] for channel in self.card["observations"]]
        self.action_space = ActionSpace(self.card["operations"])
        count = len(self.channels)
        self.observation_space = spaces.Dict(
            readings=spaces.Box(0.0, 1.0, (count,), np.float64), read=spaces.MultiBinary(count)
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        reply = self._call("reset", seed=int(self.np_random.integers(2**31)) if seed is None else seed)
        return self._observe(reply), reply

    def step(self, action: dict[str, Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reply = self._call("step", action=action)
        return self._observe(reply), float(reply["reward"]), reply["terminated"], reply["truncated"], reply

    def validate(self, action: dict[str, Any]) -> dict[str, Any]:
        return self._call("validate", action=action)

    def close(self) -> None:
        if self._server.poll() is None:
            self._server.communicate()

    def _observe(self, reply: dict[str, Any]) -> Observation:
        values = [reply["observation"][channel] for channel in self.channels]
        return {
            "readings": np.array([value or 0.0 for value in values], np.float64),
            "read": np.array([value is not None for value in values], np.int8),
        }

    def _call(self, method: str, **params: Any) -> dict[str, Any]:
        # NumPy values become plain ones. NaN and the infinities become text, which the world rejects.
        plain = json.loads(json.dumps(params, default=lambda value: value.tolist()), parse_constant=str)
        print(json.dumps({"method": method, "params": plain}), file=self._server.stdin, flush=True)
        line = self._server.stdout.readline()
        if not line:
            raise RuntimeError("chemworld serve has ended; its message is on stderr")
        reply = json.loads(line)
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]


gym.register("ChemWorldStudio-v0", entry_point=ChemWorldEnv)

if __name__ == "__main__":
    from gymnasium.utils.env_checker import check_env

    with gym.make("ChemWorldStudio-v0", world=sys.argv[1], command=sys.argv[2:] or ["chemworld"]) as env:
        check_env(env.unwrapped)
        env.reset(seed=0)
        *_, last = [env.step(action) for action in env.unwrapped.card["task"]["outline"]]
        assert last[4]["experiment_ended"], last[4]
        print(f"{sys.argv[1]} passes Gymnasium's checker; its outline scores {last[4]['observation']['score']:.3f}")
