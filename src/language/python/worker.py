"""The Python runtime: loads a solution and answers the judge's requests.

Arguments: the solution's name, its folder, the signature, and run, heap or pdb.
`docs/architecture.md` has the protocol.
"""

from __future__ import annotations

import collections
import json
import linecache
import os
import sys
import threading
import time
import traceback
import types
from typing import Any, Callable, NamedTuple, TextIO

# In this order, so that later names win as they do on LeetCode: `pow` is the built-in.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
).split()
RECURSION_LIMIT = 400_000
STACK_BYTES = 255 << 20 if os.name == "nt" else 512 << 20
# A list or tree with a cycle has no end.
MAX_NODES = 3_000_000

NAME, FOLDER, SIGNATURE, MODE = sys.argv[1:5]


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Function(NamedTuple):
    name: str
    returns: str
    params: list[str]


class Refusal(Exception):
    """A reply of its own kind, in place of a traceback."""

    def __init__(self, kind: str, message: str) -> None:
        self.kind = kind
        self.message = message


def decode(value: Any, kind: str, names: dict[str, Any]) -> Any:
    if "Node" not in kind:
        return value
    if kind.startswith("Vec<"):
        return [decode(item, kind[4:-1], names) for item in value]
    nodes: list[Any] = []
    for position, val in enumerate(value):
        if val is None:
            continue
        node = names[kind](val)
        if position and kind == "ListNode":
            nodes[-1].next = node
        elif position:
            setattr(nodes[(position - 1) // 2], "left" if position % 2 else "right", node)
        nodes.append(node)
    return nodes[0] if nodes else None


def flatten(root: Any, kind: str) -> list[Any]:
    values: list[Any] = []
    queue = collections.deque([root])
    while queue:
        node = queue.popleft()
        if node is not None and not hasattr(node, "val"):
            raise Refusal("error", f"it returned a {type(node).__name__} where a {kind} is wanted")
        if len(values) > MAX_NODES:
            raise Refusal("error", f"the {kind} that it returned has no end; is there a cycle?")
        values.append(None if node is None else node.val)
        if node is not None:
            queue.extend([node.next] if kind == "ListNode" else [node.left, node.right])
    while values and values[-1] is None:
        values.pop()
    return values


def encode(value: Any, kind: str) -> Any:
    """A value of another type than `kind` is passed on, to be shown as the wrong answer that it is."""
    if kind == "void":
        return None
    if kind.startswith("Vec<") and hasattr(value, "__iter__") and not isinstance(value, (str, dict)):
        return [encode(item, kind[4:-1]) for item in value]
    if kind.endswith("Node"):
        return [] if value == [] else flatten(value, kind)
    if isinstance(value, float) and value - value != 0:
        return str(value)
    if kind == "bool" and value in (0, 1):
        return bool(value)
    return int(value) if isinstance(value, bool) and kind[0] in "iu" else value


def plain(value: Any) -> Any:
    """What JSON has no form for."""
    if hasattr(value, "__index__"):
        return int(value)
    return float(value) if hasattr(value, "__float__") else repr(value)


def lookup(names: list[str], wanted: str) -> str | None:
    folded = wanted.replace("_", "").lower()
    alike = [name for name in names if name.replace("_", "").lower() == folded]
    return wanted if wanted in alike else next(iter(alike), None)


def callee(owner: Any, function: Function, name: str) -> str:
    """The attribute of `owner` that stands for `function`, once it is seen to take that many arguments."""
    found = lookup(dir(owner), name)
    if found is None:
        raise Refusal("signature", f"{NAME} does not declare `{function.name}`")
    target = getattr(owner, found)
    if isinstance(target, types.FunctionType) and not hasattr(target, "__wrapped__"):
        code = target.__code__
        bound = isinstance(owner, type) and not isinstance(vars(owner).get(found), staticmethod)
        most = code.co_argcount - bound
        least = most - len(target.__defaults__ or ())
        takes_any = code.co_flags & 0x04
        if len(function.params) < least or (len(function.params) > most and not takes_any):
            place = f"{NAME}:{code.co_firstlineno}"
            raise Refusal("signature", f"{place}: `{found}` takes {most} arguments, not {len(function.params)}")
    return found


def load() -> types.ModuleType:
    with open(os.path.join(os.path.dirname(__file__), "solution"), encoding="utf-8") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        code = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Refusal("rejected", "".join(traceback.format_exception_only(type(error), error)).rstrip()) from None
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    exec("".join(f"from {name} import *\n" for name in MODULES) + f"import {', '.join(MODULES)}", names)
    names.update(ListNode=ListNode, TreeNode=TreeNode)
    if any(word in source for word in ("SortedList", "SortedDict", "SortedSet", "SortedKeyList", "sortedcontainers")):
        try:
            exec("import sortedcontainers\nfrom sortedcontainers import *", names)
        except ImportError:
            if "import sortedcontainers" in source or "from sortedcontainers" in source or "class Sorted" not in source:
                names["__lacks__"] = "sortedcontainers"
    sys.path.append(FOLDER)
    sys.setrecursionlimit(RECURSION_LIMIT)
    exec(code, names)
    return module


class Solution:
    """The user's code, as the signature says to call it."""

    def __init__(self) -> None:
        head, *lines = (line.split() for line in SIGNATURE.split(";"))
        self.kind, self.changed = head[0], int(head[1])
        self.entry, *methods = (Function(name, returns, params) for name, returns, *params in lines)
        self.module = load()
        self.names = vars(self.module)
        self.owner = self.names.get(self.entry.name if methods else "Solution")
        if methods and self.owner is None:
            raise Refusal("signature", f"{NAME} does not declare `class {self.entry.name}`")
        self.attribute = callee(self.owner or self.module, self.entry, "__init__" if methods else self.entry.name)
        self.methods = {method.name: (callee(self.owner, method, method.name), method) for method in methods}

    def arguments(self, function: Function, values: list[Any]) -> list[Any]:
        return [decode(value, kind, self.names) for value, kind in zip(values, function.params)]

    def prepare(self, given: list[Any]) -> tuple[Callable[[], Any], Callable[[Any], Any]]:
        """The call to time, and what turns its result into the answer."""
        if self.kind == "class":
            return self.prepare_session(*given)
        arguments = self.arguments(self.entry, given)
        method = getattr(self.owner() if self.owner else self.module, self.attribute)

        def answer(result: Any) -> Any:
            if self.kind == "returned":
                return encode(result, self.entry.returns)
            changed = arguments[self.changed]
            if self.kind == "prefix":
                if not isinstance(result, int) or not 0 <= result <= len(changed):
                    raise Refusal("error", f"it returned k = {result!r}, but the array has {len(changed)} elements")
                changed = changed[:result]
            return encode(changed, self.entry.params[self.changed])

        return lambda: enter(method, *arguments), answer

    def prepare_session(self, names: list[str], given: list[Any]) -> tuple[Callable[[], Any], Callable[[Any], Any]]:
        first = self.arguments(self.entry, given[0])
        methods = [self.methods[name] for name in names[1:]]
        calls = [
            (name, method.returns, self.arguments(method, values)) for (name, method), values in zip(methods, given[1:])
        ]

        def run() -> list[Any]:
            target = enter(self.owner, *first)
            # Each result is encoded at once, as a later call may change a list that this one returned.
            return [None] + [encode(getattr(target, name)(*values), returns) for name, returns, values in calls]

        return run, lambda results: results

    def answer(self, request: str) -> str:
        _, copies, given = json.loads(request)
        jobs = [self.prepare(given)] + [self.prepare(json.loads(request)[2]) for _ in range(copies - 1)]
        if MODE == "heap":
            import tracemalloc

            tracemalloc.start()
        start = time.perf_counter_ns()
        results = [run() for run, _ in jobs]
        nanos = time.perf_counter_ns() - start
        heap = 0
        if MODE == "heap":
            heap = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return f"ok {nanos} {heap} {json.dumps(jobs[0][1](results[0]), separators=(',', ':'), default=plain)}"


def enter(function: Any, *arguments: Any) -> Any:
    if MODE == "pdb":
        import pdb

        return pdb.runcall(function, *arguments)
    return function(*arguments)


def explain(error: BaseException) -> str:
    """The reply for an exception, with the user's frames only."""
    if isinstance(error, Refusal):
        return f"{error.kind} {json.dumps(error.message)}"
    if isinstance(error, MemoryError):
        return 'memory ""'
    lacks = getattr(sys.modules.get("solution"), "__lacks__", None)
    if lacks and isinstance(error, (ImportError, NameError)) and "sorted" in str(error).lower():
        return f"missing {json.dumps(f'{sys.executable} -m pip install {lacks}')}"
    own = collections.deque(
        ((f, n) for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == NAME), 6
    )
    lines = traceback.StackSummary.extract(iter(own)).format() + traceback.format_exception_only(type(error), error)
    kind = "stack" if isinstance(error, RecursionError) else "error"
    return f"{kind} {json.dumps(''.join(lines).rstrip()[:8000])}"


def send(replies: TextIO, line: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    replies.write(line + "\n")
    replies.flush()


def serve() -> None:
    requests = open(os.environ["FLOODMARK_REQUESTS"], encoding="utf-8", newline="\n")
    replies = open(os.environ["FLOODMARK_REPLIES"], "w", encoding="utf-8", newline="\n")
    try:
        solution = Solution()
    except BaseException as error:
        return send(replies, explain(error))
    send(replies, "ready")
    for request in requests:
        try:
            reply = solution.answer(request)
        except BaseException as error:
            reply = explain(error)
        send(replies, reply)


if __name__ == "__main__":
    # Prints must not sit in a buffer when a solution is stopped.
    sys.stdout = open(sys.stdout.fileno(), "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=serve)
    worker.start()
    worker.join()
