"""The hooks that flipbeam_sites.py puts into a program. They hand its values to recorder.ts."""

import ast
import builtins
import functools
import json
import math
import queue
import sys
from array import array
from collections import deque
from itertools import islice
from types import CodeType, FrameType

import flipbeam_host as host
from flipbeam_sites import Sites

HOOKS = ("after", "decide", "test", "operand", "held", "enter", "leave")
LISTS = (list, tuple, deque, bytearray, array)
DEEPEST = 4
MOST_KEYS = 5000
LONGEST_TEXT = 400
CALLS_IN_A_BATCH = 200
# JSON has no word for a value that is not to be shown.
HIDDEN: dict[str, object] = {}


class Recorder:
    """One for each run."""

    def __init__(self, source: str, name: str) -> None:
        tree = ast.parse(source)
        sites = Sites(source, tree)
        self.code: CodeType = compile(ast.fix_missing_locations(tree), name, "exec")
        self.names = sites.names
        self.calls: list[tuple[object, ...]] = []
        self.is_full = False
        self.last_operand: object = None
        self.kept = functools.cache(lambda *given: host.kept(*given))
        parts = ("variables", "statements", "expressions")
        host.begin_recording(json.dumps({part: getattr(sites, part) for part in parts}))
        builtins.__dict__.update({f"flipbeam_{hook}": getattr(self, hook) for hook in HOOKS})

    def plain(self, value: object, depth: int = 0) -> object:
        """As a `Value` of recording.ts."""
        if isinstance(value, int) and abs(value) < 2**53 or value is None:
            return value
        if isinstance(value, int | float):
            is_exact = isinstance(value, float) and math.isfinite(value)
            return value if is_exact else {"text": str(value) if abs(value) < 1e99 else "inf"}
        if isinstance(value, str):
            return value[:LONGEST_TEXT]
        if depth > DEEPEST:
            return {"text": "…"}
        if isinstance(value, queue.Queue):
            value = value.queue
        if isinstance(value, LISTS):
            row: object = value[0] if value else None
            first = len(row) if isinstance(row, LISTS) else 0
            items = islice(value, self.kept(len(value), depth, first))
            return [one if type(one) is bool else self.plain(one, depth + 1) for one in items]
        if isinstance(value, set | frozenset):
            return {"set": [self.plain(one, depth + 1) for one in islice(value, MOST_KEYS)]}
        if isinstance(value, dict):
            entries = islice(value.items(), MOST_KEYS)
            return {"map": [[self.plain(part, depth + 1) for part in one] for one in entries]}
        return self.record(value, depth)

    def record(self, value: object, depth: int) -> object:
        """Only an object's numbers and texts, since it may lead to the whole search."""
        names = getattr(value, "__slots__", None) or getattr(value, "__dict__", ())
        found = {name: getattr(value, name, None) for name in islice(names, 8)}
        fields = {
            name: self.plain(one, depth + 1)
            for name, one in found.items()
            if isinstance(one, int | float | str | tuple) and not name.startswith("_")
        }
        if fields and not callable(value):
            return {"fields": fields}
        return {"text": "…"} if depth > 0 else HIDDEN

    def read(self, frame: FrameType, name: str) -> object:
        owner, _, attribute = name.partition(".")
        value = frame.f_locals.get(owner, frame.f_globals.get(owner, HIDDEN))
        if attribute:
            value = getattr(value, "__dict__", HIDDEN).get(attribute, HIDDEN)
        return HIDDEN if value is HIDDEN else self.plain(value)

    def report(self, *call: object) -> None:
        self.calls.append(call)
        if len(self.calls) >= CALLS_IN_A_BATCH:
            self.flush()

    def flush(self) -> None:
        calls, self.calls = self.calls, []
        self.is_full = host.record(json.dumps(calls))

    def after(self, site: int) -> None:
        if not self.is_full:
            frame = sys._getframe(1)
            self.report("after", site, [self.read(frame, name) for name in self.names[site]])

    def decide(self, site: int, value: object) -> bool:
        is_true = bool(value)
        if not self.is_full:
            frame = sys._getframe(1)
            values = [self.read(frame, name) for name in self.names[site]]
            self.report("after", site, values, is_true)
        return is_true

    def test(self, site: int, value: object) -> object:
        if not self.is_full:
            is_true = bool(value)
            self.report("test", site, value if type(value) is int else is_true, is_true)
        return value

    def operand(self, site: int, value: object) -> object:
        self.last_operand = value
        if not self.is_full:
            self.report("operand", site, self.plain(value, 1))
        return value

    def held(self) -> object:
        return self.last_operand

    def enter(self) -> None:
        if not self.is_full:
            self.report("enter")

    def leave(self) -> None:
        if not self.is_full:
            self.report("leave")
