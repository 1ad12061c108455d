"""An evaluation on Ray, with one task for each shard. The nodes need `chemworld` and the agents, but no shared disk.

    python evaluate_ray.py --shards 16 --out results -- chemworld evaluate --suite core --key "$KEY"
    chemworld report results

Each shard runs in a folder of its own, and its files are copied into --out. Ray repeats a shard whose node is lost.
"""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

import ray


@ray.remote(num_cpus=1)
def shard(command: list[str], index: int, count: int) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*command, "--shard", f"{index}/{count}", "--jobs", "1", "--out", folder], check=True)
        files = (path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def merge(files: dict[str, bytes], out: Path) -> None:
    plan = out / "evaluation.json"
    if any(out.glob("*")) and not (plan.exists() and plan.read_bytes() == files[plan.name]):
        raise SystemExit(f"{out} holds something other than this evaluation. Name another folder.")
    for name, content in sorted(files.items()):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shards", type=int, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--address", default="local", help="a cluster's address; by default Ray starts on this machine")
    parser.add_argument("command", nargs="+", help="chemworld evaluate, without --shard, --jobs and --out")
    options = parser.parse_args()

    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    ray.init(address=options.address, include_dashboard=False)
    pending = [shard.remote(options.command, index + 1, options.shards) for index in range(options.shards)]
    while pending:
        [done], pending = ray.wait(pending)
        merge(ray.get(done), options.out)


if __name__ == "__main__":
    main()
