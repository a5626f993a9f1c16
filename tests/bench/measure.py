"""Runs commands in turn on one input, and prints each one's median time, peak memory and output's hash.

Node takes longer to start a process than the command takes to run, and cannot see its memory.
Taking turns spreads a shared machine's slow spells over all the commands alike.
"""

import hashlib
import json
import os
import statistics
import sys
import time


def run(source, command):
    output = f"{source}.out"
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, source, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, output, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600),
        (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
    ]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ, file_actions=streams), 0)
    seconds = time.perf_counter() - start
    with open(output, "rb") as file:
        printed = hashlib.file_digest(file, "sha256").hexdigest()
    os.remove(output)
    return seconds * 1000, usage.ru_maxrss / 1024, printed, os.waitstatus_to_exitcode(status)


def summary(runs):
    times, memories, outputs, statuses = zip(*runs)
    return {"ms": statistics.median(times), "mib": max(memories), "output": outputs[0], "status": max(statuses, key=abs)}


jobs = json.loads(sys.argv[2])
rounds = [[run(source, command) for source, *command in jobs] for _ in range(int(sys.argv[1]))]
print(json.dumps([summary(runs) for runs in zip(*rounds)]))
