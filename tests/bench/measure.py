"""Runs a command on an input file several times; prints its best time, peak memory and output.

Node takes longer to start a process than the command takes to run, and cannot see its memory.
"""

import json
import os
import sys
import time

runs, source, *command = sys.argv[1:]
output = f"{source}.out"
streams = [
    (os.POSIX_SPAWN_OPEN, 0, source, os.O_RDONLY, 0),
    (os.POSIX_SPAWN_OPEN, 1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600),
]
times, memory = [], 0
for _ in range(int(runs)):
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ, file_actions=streams), 0)
    times.append(time.perf_counter() - start)
    memory = max(memory, usage.ru_maxrss)
    assert status == 0, command
with open(output) as printed:
    print(json.dumps({"ms": min(times) * 1000, "mib": memory / 1024, "output": printed.read()}))
