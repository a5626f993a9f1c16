"""Runs variants of a solution one after another in this process, for `gearsim check`.

It takes the "run" requests that GearSimHost.java describes. Variants share their modules, so a fix
that is found here is checked again with a process for each run.
"""

import _thread
import contextlib
import functools
import io
import json
import os
import sys
import threading
import time

MOST_MEMORY = 1 << 30
INPUT = "input"


class Watchdog(threading.Thread):
    """Interrupts the variant, again and again, while `must_stop` gives a reason to."""

    def __init__(self):
        super().__init__(daemon=True)
        self.must_stop, self.ending = None, None

    def run(self):
        while True:
            time.sleep(0.002)
            must_stop = self.must_stop
            ending = must_stop and must_stop()
            if ending and must_stop is self.must_stop:
                self.ending = ending
                _thread.interrupt_main()


def read_fields(requests):
    def number():
        return int.from_bytes(requests.read(4), "big")

    return [requests.read(number()).decode() for _ in range(number())]


@functools.lru_cache(maxsize=1)
def compiled(code):
    return compile(code, "solution.py", "exec")


def open_input(text, input_file):
    for path in filter(None, (INPUT, input_file)):
        with open(path, "w", newline="") as file:
            file.write(text)
    with contextlib.suppress(OSError):
        os.close(0)
    os.open(INPUT, os.O_RDONLY)  # It takes the lowest free descriptor.
    sys.stdin = sys.__stdin__ = open(0, closefd=False)


def run(watchdog, work, most_output, code):
    try:
        program = compiled(code)
    except (SyntaxError, ValueError):
        return {"ending": "not-built"}
    printed, deadline = io.BytesIO(), time.process_time() + work / 1000
    printed.close = lambda: None
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(printed, write_through=True)

    def must_stop():
        if printed.tell() > most_output:
            return "flooded"
        return "out-of-steps" if time.process_time() > deadline else None

    ending = "exited"
    sys.setrecursionlimit(1000)
    try:
        try:
            watchdog.must_stop, watchdog.ending = must_stop, None
            exec(program, {"__name__": "__main__", "__file__": "solution.py"})
        finally:
            watchdog.must_stop = None
    except SystemExit as exiting:
        ending = "threw" if exiting.code else "exited"
    except BaseException:
        ending = "threw"
    return {"ending": watchdog.ending or ending, "printed": printed.getvalue()[:most_output].decode(errors="replace")}


def main():
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "w")
    os.dup2(2, 1)
    with contextlib.suppress(ImportError, ValueError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    watchdog = Watchdog()
    watchdog.start()
    for _, _, work, most_output, input_file, _, text, code in iter(lambda: read_fields(requests), []):
        open_input(text, input_file)
        print(json.dumps(run(watchdog, int(work), int(most_output), code)), file=replies, flush=True)


main()
