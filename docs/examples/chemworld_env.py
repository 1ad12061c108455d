"""A Gymnasium environment over `chemworld serve`. Copy this file; it needs only gymnasium.

    env = ChemWorldEnv("reaction-to-assay", out="run.jsonl")
    observation, info = env.reset(seed=0)
    observation, reward, terminated, truncated, info = env.step(
        {"operation": "add_solvent", "solvent": "ethanol", "volume_L": 0.025})

FlatChemWorldEnv is the same world with a Box for actions and one for observations, as Stable-Baselines3 needs.

Each environment is a process of its own, so a framework such as Ray can make one in every worker.
Run this file to hold a world to Gymnasium's checker: python chemworld_env.py WORLD [COMMAND...]
"""

from __future__ import annotations

import contextlib
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium import spaces

Observation = dict[str, np.ndarray]
Field = dict[str, Any]

# A reply's whole numbers. JSON does not tell 0 from 0.0, and a vector environment types an array by its first entry.
COUNTS = {
    "step",
    "experiment_index",
    "remaining_budget",
    "attempts",
    "vessel_starts",
    "final_assays",
    "instrument_uses",
}


class Info(dict[str, Any]):
    """A reply. A vector environment merges what `items` gives, and cannot merge a dictionary with None.

    Gymnasium does not tell an environment that it is one of many. So `items` looks at who asks, and keeps from a vector
    environment alone the two parts that may be either, while they are None.
    """

    def items(self) -> Any:
        parts = super().items()
        if not sys._getframe(1).f_globals.get("__name__", "").startswith("gymnasium.vector"):
            return parts
        return {key: value for key, value in parts if value is not None or key not in ("signal", "stopped_by")}.items()


def as_info(value: Any) -> Any:
    if isinstance(value, dict):
        return Info({key: part if key in COUNTS else as_info(part) for key, part in value.items()})
    return float(value) if type(value) is int else value


def bounds(field: Field) -> tuple[float, float]:
    """The range to draw from. A lower bound that is itself not allowed is moved in by a millionth."""
    low, high = field["min"], field["max"]
    return low + (high - low) * 1e-6 if field.get("min_exclusive") else low, high


def unrounded(field: Field | None, value: Any) -> Any:
    """The float32 nearest to a bound may lie outside it, as that of 0.05 does. It stands for the bound."""
    if field and field["type"] == "number" and isinstance(value, (float, np.floating)):
        value = float(value)
        nearest = min(max(value, field["min"]), field["max"])
        return nearest if value == float(np.float32(nearest)) else value
    return value


class ActionSpace(spaces.Space[dict[str, Any]]):
    """Action dictionaries: an operation of the task and its fields, of which an optional one may be left out."""

    def __init__(self, operations: list[dict[str, Any]]) -> None:
        super().__init__()
        self.fields = {operation["name"]: operation["fields"] for operation in operations}

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ActionSpace) and self.fields == other.fields

    def sample(self, mask: Iterable[str] | None = None, probability: None = None) -> dict[str, Any]:
        """`mask` may be the `available_actions` of the last reply."""
        allowed = set(() if mask is None else mask) or self.fields
        name = str(self.np_random.choice([name for name in self.fields if name in allowed]))
        return {"operation": name} | {key: self._draw(field) for key, field in self.fields[name].items()}

    def _draw(self, field: Field) -> float | str:
        if field["type"] == "number":
            return float(self.np_random.uniform(*bounds(field)))
        if field["type"] == "choice":
            return str(self.np_random.choice([choice["label"] for choice in field["choices"]]))
        return "sampled"

    def within_bounds(self, action: Any) -> Any:
        """The action with float32's rounding taken off its bounds. Any other value stays, to be rejected."""
        if not isinstance(action, dict):
            return action
        fields = self.fields.get(str(action.get("operation")), {})
        return {key: unrounded(fields.get(key), value) for key, value in action.items()}

    def contains(self, x: Any) -> bool:
        fields = self.fields.get(str(x.get("operation"))) if isinstance(x, dict) else None
        if fields is None or not set(x) <= {"operation", *fields}:
            return False
        return all(
            self._allows(field, unrounded(field, x[key])) if key in x else field.get("optional", False)
            for key, field in fields.items()
        )

    @staticmethod
    def _allows(field: Field, value: Any) -> bool:
        if field["type"] == "number":
            if not isinstance(value, (int, float, np.integer)) or isinstance(value, bool):
                return False
            return field["min"] < value <= field["max"] or (value == field["min"] and not field.get("min_exclusive"))
        if field["type"] == "choice":
            return any(value in (choice["index"], choice["label"]) for choice in field["choices"])
        return isinstance(value, str)


class ChemWorldEnv(gym.Env[Observation, dict[str, Any]]):
    """An observation has `readings` and the mask `read`, both in the order of `channels`. Readings keep their units.

    `info` is the whole public reply. Any action may be submitted: a bad one is rejected and charged.
    """

    def __init__(
        self, world: str, out: str | None = None, command: Sequence[str] = ("chemworld",), render_mode: None = None
    ) -> None:
        if render_mode is not None:
            raise TypeError("A world is not rendered, so render_mode must be None.")
        arguments = [shutil.which(command[0]) or command[0], *command[1:], "serve", world, *(["--out", out] if out else [])]
        # In a session of its own, the server outlives a Ctrl+C that the program catches. It ends with its stdin.
        self._server = subprocess.Popen(
            arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", start_new_session=True
        )
        self._calls = 0
        self.card = self._call("describe")
        self.channels = [channel["name"] for channel in self.card["observations"]]
        self.action_space = ActionSpace(self.card["operations"])
        low, high = np.array([channel.get("range", (0, 1)) for channel in self.card["observations"]], np.float64).T
        # A channel that has not been read shows 0, which its range need not hold.
        self.observation_space = spaces.Dict(
            readings=spaces.Box(np.minimum(low, 0), np.maximum(high, 0), dtype=np.float64),
            read=spaces.MultiBinary(len(self.channels)),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self.action_space.seed(seed)
        reply = self._call("reset", seed=int(self.np_random.integers(2**31)) if seed is None else seed)
        return self._observe(reply), as_info(reply)

    def step(self, action: dict[str, Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reply = as_info(self._call("step", action=self.action_space.within_bounds(action)))
        return self._observe(reply), float(reply["reward"]), reply["terminated"], reply["truncated"], reply

    def validate(self, action: dict[str, Any]) -> dict[str, Any]:
        return self._call("validate", action=self.action_space.within_bounds(action))

    def close(self) -> None:
        if self._server.poll() is not None:
            return
        try:
            self._server.communicate(timeout=2)
        except subprocess.TimeoutExpired:
            # A forked worker holds the pipe open. The server closes its record on this signal too.
            self._server.terminate()
            self._server.wait()

    def _observe(self, reply: dict[str, Any]) -> Observation:
        values = [reply["observation"][channel] for channel in self.channels]
        return {
            "readings": np.array([value or 0.0 for value in values], np.float64),
            "read": np.array([value is not None for value in values], np.int8),
        }

    def _call(self, method: str, **params: Any) -> dict[str, Any]:
        # NumPy values become plain ones. NaN and the infinities become text, which the world rejects.
        plain = json.loads(json.dumps(params, default=lambda value: value.tolist()), parse_constant=str)
        self._calls += 1
        with contextlib.suppress(BrokenPipeError):
            self._server.stdin.write(json.dumps({"id": self._calls, "method": method, "params": plain}) + "\n")
            self._server.stdin.flush()
        reply = self._reply()
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    def _reply(self) -> dict[str, Any]:
        """The reply to the latest call. An interrupted call leaves its own, or the end of it, to be passed over."""
        for line in self._server.stdout:
            with contextlib.suppress(json.JSONDecodeError):
                reply = json.loads(line)
                # The error for a request too long to read has no id.
                if reply.get("id", self._calls) == self._calls:
                    return reply
        raise RuntimeError("chemworld serve has ended; its message is on stderr")


class FlatChemWorldEnv(gym.Env[np.ndarray, np.ndarray]):
    """An action has an entry from -1 to 1 for each of `operations`, and then one for each of `slots`.

    The available operation with the highest entry is run, and its slots span its fields' ranges or choices.
    An observation has the readings, their mask, the mask of available operations, and the share of the budget left.
    """

    def __init__(
        self, world: str, out: str | None = None, command: Sequence[str] = ("chemworld",), render_mode: None = None
    ) -> None:
        self.inner = ChemWorldEnv(world, out, command, render_mode)
        self._fields = self.inner.action_space.fields
        self.operations = list(self._fields)
        self.slots = [(name, key) for name, fields in self._fields.items() for key in fields]
        self._available = np.ones(len(self.operations), bool)
        self.action_space = spaces.Box(-1.0, 1.0, (len(self.operations) + len(self.slots),), np.float32)
        readings = self.inner.observation_space["readings"]
        shares = np.ones(len(self.inner.channels) + len(self.operations) + 1)
        low = np.concatenate([readings.low, 0 * shares], dtype=np.float32)
        self.observation_space = spaces.Box(low, np.concatenate([readings.high, shares], dtype=np.float32))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[np.ndarray, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self.action_space.seed(seed)
        observation, info = self.inner.reset(seed=seed, options=options)
        return self._observe(observation, info), info

    def step(self, action: np.ndarray) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.inner.step(self.decode(action))
        return self._observe(observation, info), reward, terminated, truncated, info

    def decode(self, action: np.ndarray) -> dict[str, Any]:
        """The action dictionary that a vector stands for now. Entries beyond -1 and 1 count as those."""
        entries = np.asarray(action, np.float64)
        if entries.shape != self.action_space.shape or not np.isfinite(entries).all():
            raise ValueError(f"An action is a vector of {self.action_space.shape[0]} finite numbers.")
        wishes, values = np.split(entries, [len(self.operations)])
        name = self.operations[int(np.argmax(np.where(self._available, wishes, -np.inf)))]
        shares = dict(zip(self.slots, ((np.clip(values, -1, 1) + 1) / 2).tolist()))
        fields = self._fields[name].items()
        return {"operation": name} | {key: self._value(field, shares[name, key]) for key, field in fields}

    def close(self) -> None:
        self.inner.close()

    @staticmethod
    def _value(field: Field, share: float) -> float | str:
        if field["type"] == "number":
            low, high = bounds(field)
            return min(low + share * (high - low), high)
        if field["type"] == "choice":
            choices = field["choices"]
            return choices[min(int(share * len(choices)), len(choices) - 1)]["label"]
        return "sampled"

    def _observe(self, observation: Observation, info: dict[str, Any]) -> np.ndarray:
        self._available = np.isin(self.operations, info["available_actions"])
        left = info["remaining_budget"] / self.inner.card["task"]["budget"]
        return np.concatenate([observation["readings"], observation["read"], self._available, [left]], dtype=np.float32)


gym.register("ChemWorldStudio-v0", entry_point=ChemWorldEnv)
gym.register("ChemWorldStudioFlat-v0", entry_point=FlatChemWorldEnv)

if __name__ == "__main__":
    from gymnasium.utils.env_checker import check_env

    with gym.make("ChemWorldStudio-v0", world=sys.argv[1], command=sys.argv[2:] or ["chemworld"]) as env:
        check_env(env.unwrapped)
        env.reset(seed=0)
        *_, last = [env.step(action) for action in env.unwrapped.card["task"]["outline"]]
        assert last[4]["experiment_ended"], last[4]
        print(f"{sys.argv[1]} passes Gymnasium's checker; its outline scores {last[4]['observation']['score']:.3f}")
