"""Runs a solution again and again in one interpreter, as if each run were a new process."""

import atexit
import contextlib
import importlib
import json
import linecache
import os
import shutil
import sys
import traceback
import types

from gearsim_recording import SPARE_ITEMS
from older_judges import warnings_in
from pyodide.code import find_imports
from stopper import Stopper
from tracer import Tracer

NAME, FOLDER, INPUT = "solution.py", "/tmp/run", "/tmp/input"
# Far deeper than any right solution goes, and shallow enough that endless recursion raises.
DEEPEST = 10_000
CALLS_LISTED = 12
# What Pyodide raises for threads, processes and the like.
MISSING_HERE = ("can't start new thread", "emscripten does not support", "Function not implemented")


def release(error):
    """Frees a traceback from its deep end. Freed from the top, it would overflow the browser's stack."""
    links = []
    link = error and error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    while links:
        links.pop().tb_next = None


class Harness:
    def __init__(self):
        self.outputs = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
        self.set_limit, self.get_limit = sys.setrecursionlimit, sys.getrecursionlimit
        os.unlink("/dev/stdin")
        os.symlink(INPUT, "/dev/stdin")
        self.modules = {}

    def load(self, code, is_quick):
        """Compiles the code and imports what it needs, outside its limits.

        A quick one is a variant of the last that was not. It has the same imports, and gets no warnings.
        """
        self.code, self.refusal, self.warnings = code, None, []
        try:
            self.program = compile(code, NAME, "exec")
        except (SyntaxError, ValueError) as error:
            self.refusal = failure("not-built", error, getattr(error, "lineno", None), [])
        if self.refusal or is_quick and self.modules:
            return
        self.warnings = list(warnings_in(code))
        imports = sys.stdlib_module_names.intersection(["builtins", "sys", *find_imports(code)])
        for name in imports:
            with contextlib.suppress(Exception):
                importlib.import_module(name)
        # Each run ends by putting the modules that it imports back as they now stand.
        self.modules = dict(sys.modules)
        namespaces = (vars(module) for name, module in self.modules.items() if name.split(".")[0] in imports)
        self.namespaces = [(namespace, dict(namespace)) for namespace in namespaces]

    def run(self, text, input_file, output_file, count, on_step=None):
        """Returns how the run ended, as JSON. The files, if named, stand in for its input and output.

        It tells `count` when the program starts and ends. With `on_step`, the run is recorded.
        """
        if self.refusal:
            return json.dumps(self.refusal)
        self.open_streams(text, input_file)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__, sys.argv = NAME, [NAME]
        tracer = Tracer(NAME, text.count("\n") + SPARE_ITEMS, on_step) if on_step else None
        self.stopper = Stopper(NAME)
        error = self.execute(main, tracer, count)
        unread = self.unread(text)
        self.restore()
        run = self.describe(error) | {"unread": unread, "warnings": self.warnings, "trace": tracer and tracer.trace()}
        release(error)
        vars(main).clear()  # Files that the solution left open flush now.
        if output_file:
            with contextlib.suppress(OSError), open(f"{FOLDER}/{output_file}", errors="replace") as file:
                run["written"] = file.read()
        return json.dumps(run)

    def open_streams(self, text, input_file):
        if not os.path.isdir(FOLDER) or os.listdir(FOLDER):
            os.chdir("/")
            shutil.rmtree(FOLDER, ignore_errors=True)
            os.mkdir(FOLDER)
        os.chdir(FOLDER)
        for path in filter(None, (INPUT, input_file)):
            with open(path, "w") as file:
                file.write(text)
        with contextlib.suppress(OSError):
            os.close(0)
        os.open(INPUT, os.O_RDONLY)  # It takes the lowest free descriptor.
        for descriptor, saved in self.outputs.items():
            os.dup2(saved, descriptor)
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            stream = open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def execute(self, main, tracer, count):
        ours = len(list(traceback.walk_stack(sys._getframe())))

        def set_limit(limit):
            self.is_limit_capped = limit > DEEPEST
            self.set_limit(min(limit, DEEPEST) + ours)

        sys.setrecursionlimit = set_limit
        sys.getrecursionlimit = lambda: self.get_limit() - ours
        sys.setrecursionlimit(1000)
        streams = [sys.stdout]
        try:
            with self.stopper:
                count(True)
                sys.settrace(tracer)
                exec(self.program, vars(main))
        except BaseException as error:
            return error
        finally:
            sys.settrace(None)
            self.set_limit(1000 + ours)
            atexit._run_exitfuncs()
            for stream in [sys.stdout, *streams]:
                with contextlib.suppress(Exception):
                    stream.flush()
            count(False)

    def unread(self, text):
        with contextlib.suppress(Exception):
            return max(len(text) - sys.stdin.tell(), 0)
        return 0

    def restore(self):
        for namespace, saved in self.namespaces:
            if namespace != saved:
                namespace.update(saved)
                for name in namespace.keys() - saved.keys():
                    del namespace[name]
        sys.modules["__main__"] = self.modules["__main__"]
        if sys.modules != self.modules:
            sys.modules.clear()
            sys.modules.update(self.modules)

    def describe(self, error):
        """Says what CPython would have."""
        if self.stopper.line or error is None:
            return {"ending": "exited", "line": self.stopper.line}
        if isinstance(error, SystemExit) and isinstance(error.code, int | None):
            return {"ending": "exited", "status": (error.code or 0) % 256}

        is_missing = any(words in str(error) for words in MISSING_HERE)
        if isinstance(error, ModuleNotFoundError):
            error.__notes__ = []  # Pyodide's advice on installing it does not apply here.
            is_missing = error.name in sys.stdlib_module_names
        is_past_cap = isinstance(error, RecursionError) and self.is_limit_capped
        ending = "lacks" if is_missing else "out-of-stack" if is_past_cap else "threw"

        linecache.cache[NAME] = (0, None, self.code.splitlines(keepends=True), NAME)
        calls = traceback.extract_tb(error.__traceback__.tb_next, limit=-CALLS_LISTED)
        own_lines = [call.lineno for call in calls if call.filename == NAME]
        return failure(ending, error, own_lines[-1] if own_lines else None, calls.format())


def failure(ending, error, line, calls):
    said = traceback.format_exception_only(error)
    heading = ["Traceback (most recent call last):\n"] if calls else []
    message = next(text for text in said if not text.startswith(" ")).splitlines()[0]
    return {"ending": ending, "error": "".join(heading + calls + said)[:4000], "message": message[:400], "line": line}
