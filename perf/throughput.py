"""880 episodes in agentsim, in Inspect and in a bare loop, as whole processes. Needs the `perf` group and Docker."""

import json
import sys
import tempfile
from pathlib import Path

from workload import AGENTSIM, measure, serving, write_tasks

HERE = Path(__file__).parent.resolve()

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    tasks = write_tasks(folder)
    measure([*AGENTSIM, "run", "--limit", 1, "--sandbox", "docker"], folder)
    for title, delay, at_once in (("Instant server", 0, 64), ("500 ms a reply", 0.5, 128)):
        with serving(tasks, delay) as url:
            options = ["--model", "openai/m", "--base-url", url, "--sandbox", "docker", "--concurrency", at_once]
            commands = {
                "agentsim": [*AGENTSIM, "run", *options, "--json"],
                "floor": [sys.executable, HERE / "floor.py", tasks, url, at_once],
                "Inspect": [sys.executable, HERE / "with_inspect.py", tasks, url, at_once],
            }
            if "--without-inspect" in sys.argv:
                del commands["Inspect"]
            found = {name: measure(command, folder) for name, command in commands.items()}
        print(f"\n{title}, {at_once} at once")
        for name, each in found.items():
            assert json.loads(each.output)["endings"] == {"finished": 880}, name
            print(f"  {name:9}{each.seconds:7.1f} s{each.megabytes:6.0f} MB")
        ours = found["agentsim"].seconds
        print(f"  agentsim takes {ours / found['floor'].seconds:.2f} times the floor")
        if "Inspect" in found:
            print(f"  agentsim is {found['Inspect'].seconds / ours:.1f} times as fast as Inspect")
