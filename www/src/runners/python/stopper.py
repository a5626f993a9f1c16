"""Stops a program that has used up its budget, whatever it catches, and sees where it was."""

import signal
import sys

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events.LINE | sys.monitoring.events.JUMP
sys.monitoring.use_tool_id(TOOL, "gearsim")

# How many more lines it runs, to show its loop.
LAST_LINES = 300


class Stop(BaseException):
    pass


class Stopper:
    """Within its `with`, SIGINT makes every line of the file raise, those of an `except` too.

    A second SIGINT raises wherever the program is.
    """

    def __init__(self, file_name):
        self.file_name, self.places, self.signals, self.is_on = file_name, [], 0, False

    @property
    def line(self):
        """Of the places that it passed as it was stopped, the outermost and then the first is its loop."""
        return min(self.places)[1] if self.places else None

    def __enter__(self):
        self.is_on = True
        signal.signal(signal.SIGINT, self.on_signal)

    def __exit__(self, *_):
        self.is_on = False
        sys.monitoring.set_events(TOOL, 0)

    def on_signal(self, _, frame):
        self.signals += 1
        if self.signals == 1 and self.is_on:
            for event in (sys.monitoring.events.LINE, sys.monitoring.events.JUMP):
                sys.monitoring.register_callback(TOOL, event, self.on_event)
            sys.monitoring.set_events(TOOL, EVENTS)
        elif self.is_on:
            self.note(frame)
            raise Stop

    def on_event(self, code, *_):
        if code.co_filename == self.file_name:
            self.note(sys._getframe(1))
            if len(self.places) > LAST_LINES:
                raise Stop

    def note(self, frame):
        lines = []
        while frame and len(self.places) <= LAST_LINES:
            if frame.f_code.co_filename == self.file_name and frame.f_lineno:
                lines.append(frame.f_lineno)
            frame = frame.f_back
        if lines:
            self.places.append((len(lines), lines[0]))
