"""Records each step of a solution, through Python's own hook. `docs/architecture.md` has the format."""

from __future__ import annotations

import ast
import collections
import itertools
import json
import os
import sys
import types
from typing import Any, Iterable

HEAD, TAIL_FROM, STOP_AT, COUNT_EVERY, MAX_ITEMS, MAX_VALUES = map(int, os.environ["FLOODMARK_TRACE"].split())
MAX_NESTING = 6
HIDDEN = {"hidden": 1}
CODE_TYPES = (type, types.ModuleType)


class Snapshot:
    """The values of one step. An object is written once, and is otherwise known by its number."""

    def __init__(self, numbers: dict[int, tuple[int, Any]]) -> None:
        self.numbers = numbers
        self.objects: dict[int, Any] = {}
        self.room = MAX_VALUES

    def items(self, values: Iterable[Any], nesting: int) -> list[Any]:
        first = list(itertools.islice(values, MAX_ITEMS + 1))
        shown = [self.value(item, nesting + 1) for item in first[:MAX_ITEMS] if self.room > 0]
        return shown + [{"text": "…"}] * (len(shown) < len(first))

    def value(self, value: Any, nesting: int = 0) -> Any:
        self.room -= 1
        if isinstance(value, int):
            return value if value.bit_length() < 64 else {"text": str(value) if value.bit_length() < 999 else "huge"}
        if isinstance(value, float):
            return value if value - value == 0 else {"text": str(value)}
        if isinstance(value, str):
            return value[: MAX_ITEMS * 2].encode("utf-8", "replace").decode()
        if value is None:
            return None
        if nesting > MAX_NESTING:
            return {"text": "…"}
        if isinstance(value, dict):
            return {"map": self.items(map(list, value.items()), nesting - 1)}
        if isinstance(value, (set, frozenset)):
            return {"set": self.items(value, nesting)}
        if isinstance(value, collections.deque):
            return {"queue": self.items(value, nesting)}
        if isinstance(value, (list, tuple, range, bytes, bytearray)) or type(value).__name__.startswith("Sorted"):
            return self.items(value, nesting)
        if type(value).__name__ == "NestedInteger" and hasattr(value, "_items") and hasattr(value, "_value"):
            # The judge's class stands for a number or a list, and is shown as the statement writes it.
            return self.value(value._items if value._value is None else value._value, nesting)
        if type(value).__module__ == "solution" and not isinstance(value, CODE_TYPES):
            return self.instance(value)
        if callable(value) or isinstance(value, CODE_TYPES):
            return HIDDEN
        return {"text": f"<{type(value).__name__}>"}

    def instance(self, value: Any) -> Any:
        # The object is kept, so that no other takes its address.
        number = self.numbers.setdefault(id(value), (len(self.numbers), value))[0]
        if number not in self.objects and self.room > 0:
            self.objects[number] = None
            slots = getattr(type(value), "__slots__", ())
            fields = getattr(value, "__dict__", None) or {it: getattr(value, it) for it in slots if hasattr(value, it)}
            self.objects[number] = [type(value).__name__, {name: self.value(it) for name, it in fields.items()}]
        return {"id": str(number)}


class Tracer:
    def __init__(self, file: str, source: str) -> None:
        self.file = file
        self.out = open("floodmark-trace", "ab", buffering=0)
        self.count = 0
        self.numbers: dict[int, tuple[int, Any]] = {}
        # For each call that is under way, the line that it last ran, or None while an exception leaves it.
        self.lines: list[int | None] = []
        # The lines of each loop's body, by the loop's own line, and each `break` with its loop's line.
        self.bodies: dict[int, range] = {}
        self.breaks: dict[int, int] = {}
        tree = ast.parse(source)
        assignments = (it for it in tree.body if isinstance(it, (ast.Assign, ast.AnnAssign)))
        self.own_globals = {it.id for each in assignments for it in ast.walk(each) if isinstance(it, ast.Name)}
        for node in ast.walk(tree):
            if isinstance(node, (ast.For, ast.While)):
                self.bodies[node.lineno] = range(node.body[0].lineno, (node.body[-1].end_lineno or 0) + 1)
                inside = (it for it in ast.walk(node) if isinstance(it, ast.Break))
                alone = (it for it in inside if source.split("\n")[it.lineno - 1].strip().startswith("break"))
                self.breaks.update((it.lineno, node.lineno) for it in alone)

    def step(self, event: str, line: int, frame: types.FrameType, *result: Any) -> None:
        self.count += 1
        if HEAD < self.count <= TAIL_FROM:
            if self.count % COUNT_EVERY == 0:
                self.out.write(b"%d\n" % self.count)
            return
        if self.count > STOP_AT:
            os._exit(0)
        code, local = frame.f_code, frame.f_locals
        used = [name for name in code.co_names if name in frame.f_globals and name in self.own_globals]
        names = sorted([*code.co_freevars, *code.co_varnames, *code.co_cellvars], key=lambda it: it != "self")
        variables = {"return": result[0]} if result else {}
        variables.update((name, local[name]) for name in names if name in local and name.isidentifier())
        variables.update((name, frame.f_globals[name]) for name in used)
        outer = (*code.co_freevars, *used)
        snapshot = Snapshot(self.numbers)
        values = [snapshot.value(value) for value in variables.values()]
        site = " ".join([event, str(line), code.co_name, *("^" * (it in outer) + it for it in variables)])
        self.out.write(json.dumps([self.count, len(self.lines), site, values, snapshot.objects]).encode() + b"\n")

    def on_call(self, frame: types.FrameType, _event: str, _argument: Any) -> Any:
        """Comprehensions, lambdas and comparisons are a part of the line that uses them."""
        name = frame.f_code.co_name
        is_special = name.startswith("<") or (name.startswith("__") and name.endswith("__") and name != "__init__")
        if frame.f_code.co_filename != self.file or is_special:
            return None
        self.lines.append(0)
        self.step("call", frame.f_lineno, frame)
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        line, last = frame.f_lineno, self.lines[-1]
        if event == "line":
            self.lines[-1] = line
            if last in self.bodies.get(line, ()):
                self.step("turn", line, frame)
            elif line != last:
                self.step("line", line, frame)
            if line in self.breaks:
                self.step("turn", self.breaks[line], frame)
        elif event == "exception" and not issubclass(argument[0], (StopIteration, GeneratorExit)):
            self.lines[-1] = None
        elif event == "return":
            if last is not None:
                self.step("return", line or last, frame, argument)
            self.lines.pop()
        return self.on_event

    def start(self) -> None:
        sys.settrace(self.on_call)
