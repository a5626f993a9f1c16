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
from pyodide.code import find_imports
from tracer import Tracer

NAME, FOLDER, INPUT = "solution.py", "/tmp/run", "/tmp/input"
# Far deeper than any right solution goes, and shallow enough that endless recursion raises.
DEEPEST = 10_000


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

    def load(self, code):
        """Imports what the code needs, outside its time limit, and notes how each module stands."""
        self.code, self.program = code, None
        for name in find_imports(code):
            if name in sys.stdlib_module_names:
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
        self.modules = dict(sys.modules)
        namespaces = (vars(module) for module in self.modules.values() if type(module) is types.ModuleType)
        self.namespaces = [(namespace, dict(namespace)) for namespace in namespaces]

    def run(self, text, input_file, output_file, on_step=None):
        """Returns how the run ended, as JSON. The files, if named, stand in for its input and output.

        With `on_step`, the run is recorded.
        """
        try:
            self.program = self.program or compile(self.code, NAME, "exec")
        except (SyntaxError, ValueError) as error:
            return json.dumps({"ending": "not-built", "error": "".join(traceback.format_exception_only(error))})
        self.open_streams(text, input_file)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__, sys.argv = NAME, [NAME]
        tracer = Tracer(NAME, text.count("\n") + SPARE_ITEMS, on_step) if on_step else None
        error = self.execute(self.program, main, tracer)
        unread = self.unread(text)
        self.restore()
        ending = self.describe(error)
        release(error)
        vars(main).clear()  # Files that the solution left open flush now.
        written = ""
        with contextlib.suppress(OSError), open(f"{FOLDER}/{output_file}", errors="replace") as file:
            written = file.read()
        return json.dumps({**ending, "unread": unread, "written": written, "trace": tracer and tracer.trace()})

    def open_streams(self, text, input_file):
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

    def execute(self, program, main, tracer):
        ours = len(traceback.extract_stack())

        def set_limit(limit):
            self.is_limit_capped = limit > DEEPEST
            self.set_limit(min(limit, DEEPEST) + ours)

        sys.setrecursionlimit = set_limit
        sys.getrecursionlimit = lambda: self.get_limit() - ours
        sys.setrecursionlimit(1000)
        streams = [sys.stdout]
        try:
            sys.settrace(tracer)
            exec(program, vars(main))
        except BaseException as error:
            return error
        finally:
            sys.settrace(None)
            self.set_limit(1000 + ours)
            atexit._run_exitfuncs()
            for stream in [sys.stdout, *streams]:
                with contextlib.suppress(Exception):
                    stream.flush()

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
        for name in sys.modules.keys() - self.modules.keys():
            del sys.modules[name]
        sys.modules.update(self.modules)

    def describe(self, error):
        """Says what CPython would have. Whose fault it is, the examiner decides."""
        if error is None or isinstance(error, SystemExit) and error.code in (None, 0):
            return {"ending": "printed"}
        if isinstance(error, SystemExit) and isinstance(error.code, int):
            status = error.code % 256
            return {"ending": "exited" if status else "printed", "status": status}
        if isinstance(error, RecursionError) and self.is_limit_capped:
            error.add_note("(the browser's stack overflowed)")
        if isinstance(error, ModuleNotFoundError):
            error.__notes__ = []  # Pyodide's advice on installing it does not apply here.
            if error.name in sys.stdlib_module_names:
                error.add_note("(the browser lacks this part of the standard library)")
        linecache.cache[NAME] = (0, None, self.code.splitlines(keepends=True), NAME)
        report = traceback.TracebackException(type(error), error, error.__traceback__.tb_next, limit=-12)
        return {"ending": "crashed", "error": "".join(report.format())[-4000:]}


Harness()
