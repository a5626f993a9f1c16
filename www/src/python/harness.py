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

from pyodide.code import find_imports

NAME, FOLDER, INPUT = "solution.py", "/tmp/run", "/tmp/input"
# Far deeper than any right solution goes, and shallow enough that endless recursion raises.
DEEPEST = 10_000
# What a browser cannot do. An error from one of these is not the solution's fault.
UNSUPPORTED = ("threading.py", "subprocess.py", "multiprocessing", "concurrent")
UNSUPPORTED_WORDS = ("new thread", "stack size", "not supported", "not implemented")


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
        self.code = code
        for name in find_imports(code):
            if name in sys.stdlib_module_names:
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
        self.modules = dict(sys.modules)
        namespaces = (vars(module) for module in self.modules.values() if type(module) is types.ModuleType)
        self.namespaces = [(namespace, dict(namespace)) for namespace in namespaces]

    def run(self, text):
        """Returns how the run ended and its error, as JSON."""
        self.open_streams(text)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__, sys.argv = NAME, [NAME]
        error = self.execute(main)
        self.restore()
        ending = self.describe(error)
        release(error)
        vars(main).clear()  # Files that the solution left open flush now.
        return json.dumps(ending)

    def open_streams(self, text):
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
        os.mkdir(FOLDER)
        os.chdir(FOLDER)
        with open(INPUT, "w") as file:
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

    def execute(self, main):
        ours = len(traceback.extract_stack())
        sys.setrecursionlimit = lambda limit: self.set_limit(min(limit, DEEPEST) + ours)
        sys.getrecursionlimit = lambda: self.get_limit() - ours
        sys.setrecursionlimit(1000)
        streams = [sys.stdout]
        try:
            exec(compile(self.code, NAME, "exec"), vars(main))
        except BaseException as error:
            return error
        finally:
            self.set_limit(1000 + ours)
            atexit._run_exitfuncs()
            for stream in [sys.stdout, *streams]:
                with contextlib.suppress(Exception):
                    stream.flush()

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
        if error is None or isinstance(error, SystemExit) and error.code in (None, 0):
            return "printed", ""
        linecache.cache[NAME] = (0, None, self.code.splitlines(keepends=True), NAME)
        report = traceback.TracebackException(type(error), error, error.__traceback__.tb_next, limit=-12)
        origin = report.stack[-1].filename if report.stack else NAME
        is_limit = (
            isinstance(error, ImportError)
            or any(part in origin for part in UNSUPPORTED)
            or isinstance(error, (OSError, RuntimeError))
            and any(words in str(error).lower() for words in UNSUPPORTED_WORDS)
        )
        return "abandoned" if is_limit else "crashed", "".join(report.format())[-4000:]


Harness()
