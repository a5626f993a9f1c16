"""Records a run: which line ran, from which calls, and what the variables held after it.

`docs/internals.md` has the format. It only looks: no method of the solution's is ever called.
"""

import json
import sys
from collections import deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType

from gearsim_recording import AS_WRITTEN, LEVELS, MOST_CALLS, MOST_CHARACTERS, MOST_STEPS, MOST_VALUES_SEEN

PLAIN = {int, bool, str}
UNSEEN = {FunctionType, BuiltinFunctionType, ModuleType}
SEQUENCES = (list, deque, tuple, set, bytes, bytearray)


class Tracer:
    """A function for `sys.settrace`. Only the first `most_items` of a container are recorded."""

    def __init__(self, file_name, most_items, on_step):
        self.file_name, self.most_items, self.on_step = file_name, most_items, on_step
        self.steps, self.characters, self.values_seen = [], 0, 0
        self.is_whole = True
        self.held = {}
        # The line that is running, after the lines that called it.
        self.running = []

    def __call__(self, frame, event, result):
        if frame.f_code.co_filename != self.file_name:
            return None
        if event == "exception":
            return self
        frames = self.own_frames(frame)
        lines = [frame.f_lineno or 0 for frame in frames]
        if event == "return":
            self.end_step(self.running or lines, frames, {} if result is None else {"return": result})
        elif self.running:
            self.end_step(self.running, frames, {})
        self.running = {"call": [], "line": lines, "return": lines[:-1]}[event]
        if self.is_past_bounds():
            self.is_whole = False
            sys.settrace(None)
        return self

    def own_frames(self, frame):
        """Those of the solution, outermost first."""
        frames = []
        while frame:
            if frame.f_code.co_filename == self.file_name:
                frames.append(frame)
            frame = frame.f_back
        return frames[::-1]

    def end_step(self, lines, frames, returned):
        scopes = [frames[0].f_globals, *(frame.f_locals for frame in frames[1:])]
        scopes[-1] = {**scopes[-1], **returned}
        held = {
            f"{depth} {name}": self.picture(value, LEVELS)
            for depth, scope in enumerate(scopes)
            for name, value in scope.items()
            if type(value) not in UNSEEN and is_own_name(name)
        }
        changed = {name: held.get(name) for name in held | self.held if held.get(name) != self.held.get(name)}
        step = json.dumps({"line": lines[-1], "calls": lines[:-1], "changed": changed})
        self.steps.append(step)
        self.held = held
        self.characters += len(step)
        self.values_seen += len(held)
        self.on_step()

    def picture(self, value, levels):
        """A copy that JSON can hold, or None. A map's keys are spelt as a program would reach them."""
        kind = type(value)
        if kind in PLAIN:
            return value
        if kind is float or value is None:
            return AS_WRITTEN + repr(value)
        if levels == 0:
            return None
        for sequence in SEQUENCES:
            if issubclass(kind, sequence):
                items = self.first_of(sequence.__iter__(value))
                is_flat = PLAIN.issuperset(map(type, items))
                items = items if is_flat else [self.picture(item, levels - 1) for item in items]
                return items if sequence is list else {AS_WRITTEN + sequence.__name__: items}
        if issubclass(kind, dict):
            items = self.first_of(dict.items(value))
            return {f"[{key!r}]": self.picture(item, levels - 1) for key, item in items if is_plain(key)}
        fields = self.first_of(fields_of(value))
        fields = {f".{name}": self.picture(item, levels - 1) for name, item in fields if is_own_name(name)}
        return {AS_WRITTEN + kind.__name__: fields} if fields else None

    def first_of(self, items):
        items = list(islice(items, self.most_items if self.values_seen < MOST_VALUES_SEEN else 0))
        self.values_seen += len(items)
        return items

    def is_past_bounds(self):
        return (
            len(self.steps) >= MOST_STEPS
            or len(self.running) > MOST_CALLS
            or self.characters > MOST_CHARACTERS
            or self.values_seen >= MOST_VALUES_SEEN
        )

    def trace(self):
        # The step that passed a bound may have been pictured only in part.
        steps = self.steps if self.is_whole else self.steps[:-1]
        return f'{{"whole": {json.dumps(self.is_whole)}, "steps": [{",".join(steps)}]}}'


def is_plain(key):
    return PLAIN.issuperset(map(type, key if type(key) is tuple else [key]))


def is_own_name(name):
    """Not `__name__`, nor the `.0` that holds a generator's iterator."""
    return type(name) is str and not name.startswith(("__", "."))


def fields_of(value):
    """The attributes of a class that the solution defines, or of an object of one."""
    is_class = issubclass(type(value), type)
    if (value if is_class else type(value)).__module__ != "__main__":
        return ()
    state = vars(value) if is_class else object.__getstate__(value)
    # An object with `__slots__` has its state in two parts.
    parts = state if type(state) is tuple else [state]
    return [field for part in parts if part for field in part.items()]
