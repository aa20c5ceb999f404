"""The Python runtime: calls a solution, and answers the judge's requests.

Arguments: the solution's name, its folder, and run, heap, trace or pdb. `interface.json`, beside this file, is
what `description.rs` writes. `docs/architecture.md` has the protocol.
"""

from __future__ import annotations

import builtins
import collections
import json
import os
import random
import sys
import threading
import time
import traceback
from typing import Any, Callable, NamedTuple, TextIO

import floodmark_codec as codec
import floodmark_loader as loader
from floodmark_codec import Refusal

STACK_BYTES = 512 << 20
FRAMES_SHOWN = 6
MAX_MESSAGE_CHARS = 8000
COUNTS: dict[int, int] = collections.defaultdict(int)
# The stages of a round trip.
WHOLE, ENCODE, DECODE = range(3)

NAME, FOLDER, MODE = sys.argv[1:4]
IS_PROBE = "FLOODMARK_PROBE" in os.environ
if IS_PROBE:
    import floodmark_probe as probe


class Function(NamedTuple):
    name: str
    returns: str
    params: list[str]


class Job(NamedTuple):
    """A call whose arguments are built, so that running it is all that gets timed."""

    run: Callable[[], Any]
    read: Callable[[Any], Any]


class Solution:
    """The user's code, and how the problem calls it."""

    def __init__(self) -> None:
        interface = json.loads(loader.read_beside("interface.json"))
        owner, self.calls, self.reading = interface["owner"], interface["calls"], interface["reading"]
        self.subject, self.api, self.node_kind = interface["subject"], interface["api"], interface["node_kind"]
        self.tables, self.object = interface["tables"], interface["object"]
        self.functions = [Function(**each) for each in interface["functions"]]
        # The types of a single call's values: its arguments, and then those that are not passed.
        self.kinds = self.functions[0].params + interface["extras"]
        self.hidden = 0
        # The nodes of the request that is being prepared, by their class.
        self.nodes: dict[str, list[Any]] = {}

        self.module = loader.load(NAME, FOLDER, {self.api: getattr(self, self.api)} if self.api else {})
        self.names = vars(self.module)
        self.owner: Any = self.names.get(owner)
        if self.owner is None and self.calls == "round_trip":
            self.owner = self.names.get("Solution")
        if self.owner is None and self.calls != "one":
            raise Refusal("signature", f"{NAME} does not declare `class {owner}`")
        self.methods = {each.name: (self.find(each), each) for each in self.functions}
        self.is_random = any(word in loader.read_beside("solution") for word in ("rand", "choice", "shuffle", "sample"))

    def find(self, function: Function) -> str:
        is_constructor = self.calls == "sequence" and function is self.functions[0]
        name = "__init__" if is_constructor else function.name
        return loader.find_function(NAME, self.owner or self.module, name, len(function.params))

    def guess(self, num: int) -> int:
        return (self.hidden > num) - (self.hidden < num)

    def isBadVersion(self, version: int) -> bool:
        return version >= self.hidden

    def bind(self, function: Function) -> Any:
        """The function, on an object of its own."""
        return getattr(self.owner() if self.owner else self.module, self.methods[function.name][0])

    def decode(self, value: Any, kind: str) -> Any:
        if self.object and self.object in kind:
            return codec.wrap(value, kind, self.names["_fm_provided"][self.object])
        if "Node" not in kind:
            return value
        if kind.startswith("Vec<"):
            return [self.decode(item, kind[4:-1]) for item in value]
        return self.nodes[kind][value]

    def prepare(self, stage: int, sent: list[Any]) -> Job:
        values = sent
        if self.tables:
            tables, values = zip(self.tables, sent), sent[len(self.tables) :]
            self.nodes = {name: codec.link(table, self.names[name], links) for (name, links), table in tables}
        if self.reading == "iterated":
            return self.prepare_iteration(values)
        if self.calls == "sequence":
            return self.prepare_sequence(*values)
        if self.calls == "round_trip":
            return self.prepare_round_trip(stage, values[0])
        if self.tables or self.object:
            values = [self.decode(value, kind) for value, kind in zip(values, self.kinds)]
        if self.api:
            self.hidden = values[-1]
        function = self.functions[0]
        arguments = values[: len(function.params)]
        method = self.bind(function)

        def run() -> Any:
            return enter(method, *arguments)

        if self.reading == "nodes":
            return Job(run, self.table_reader(values))
        if self.reading == "own_node":
            nodes = self.nodes.get("TreeNode", [])
            given = [node.val for node in nodes[:-1]]
            return Job(run, lambda result: codec.own_value(result, nodes, given))
        if self.reading == "returned" and function.returns.startswith("Vec<"):
            return Job(lambda: codec.settle(run(), function.returns), lambda result: self.read(result, values))
        return Job(run, lambda result: self.read(result, values))

    def read(self, result: Any, values: list[Any]) -> Any:
        if self.reading == "returned":
            return codec.encode(result, self.functions[0].returns)
        changed = values[self.subject]
        if self.reading == "prefix":
            if isinstance(result, bool):
                raise codec.mistyped(result, "number")
            if not isinstance(result, int) or not 0 <= result <= len(changed):
                raise Refusal("error", f"it returned k = {result!r}, but the array has {len(changed)} elements")
            changed = changed[:result]
        return codec.encode(changed, self.kinds[self.subject])

    def table_reader(self, arguments: list[Any]) -> Callable[[Any], Any]:
        returns = self.functions[0].returns
        table = codec.Table(self.node_kind if returns == "Node" else returns)
        if self.subject >= 0:
            table.number(arguments[self.subject])
        original = table.rows()
        return lambda result: [original, table.number(result), table.rows()]

    def prepare_round_trip(self, stage: int, field: Any) -> Job:
        encoder, decoder = self.functions
        encode, decode = self.bind(encoder), self.bind(decoder)
        if self.reading == "one_object" and hasattr(encode, "__self__"):
            decode = getattr(encode.__self__, self.methods[decoder.name][0])
        given = codec.unseal(field) if stage == DECODE else self.decode(field, encoder.params[0])
        if stage == ENCODE:
            return Job(lambda: enter(encode, given), codec.seal)

        def run() -> Any:
            text = enter(encode, given) if stage == WHOLE else given
            return codec.settle(enter(decode, text), decoder.returns)

        return Job(run, lambda result: codec.encode(result, decoder.returns))

    def prepare_iteration(self, fields: list[Any]) -> Job:
        constructor, step, test = self.functions
        given = [self.decode(value, kind) for value, kind in zip(fields, constructor.params)]

        def run() -> list[Any]:
            target = enter(self.owner, *given)
            items: list[Any] = []
            take, has_more = (getattr(target, self.methods[each.name][0]) for each in (step, test))
            while has_more() and len(items) < codec.MAX_NODES:
                items.append(codec.encode(take(), step.returns))
            return items

        return Job(run, lambda items: items)

    def prepare_sequence(self, names: list[str], given: list[Any]) -> Job:
        def arguments(function: Function, values: list[Any]) -> list[Any]:
            return [self.decode(value, kind) for value, kind in zip(values, function.params)]

        first = arguments(self.functions[0], given[0])
        methods = [self.methods[name] for name in names[1:]]
        calls = [(name, each.returns, arguments(each, values)) for (name, each), values in zip(methods, given[1:])]

        def run() -> list[Any]:
            target, encode = enter(self.owner, *first), codec.encode
            # Each result is encoded at once, as a later call may change a list that this one returned.
            return [None] + [encode(getattr(target, name)(*values), returns) for name, returns, values in calls]

        return Job(run, lambda results: results)

    def answer(self, request: str) -> str:
        if MODE == "heap":
            import tracemalloc

            # The arguments are traced too, so that resizing one of their lists counts only for what it adds.
            tracemalloc.start()
        stage, copies, fields = json.loads(request)
        jobs = [self.prepare(stage, fields)] + [self.prepare(stage, json.loads(request)[2]) for _ in range(copies - 1)]
        if self.is_random:
            # A failure then repeats when its case is run alone.
            random.seed(0)
        heap = 0
        if MODE == "heap":
            if sys.version_info >= (3, 9):
                tracemalloc.reset_peak()
            heap = -tracemalloc.get_traced_memory()[1]
        if MODE == "trace":
            from floodmark_tracer import Tracer

            Tracer(NAME, loader.read_beside("solution")).start()
        start = time.perf_counter_ns()
        results = [job.run() for job in jobs]
        nanos = time.perf_counter_ns() - start
        if MODE == "trace":
            sys.settrace(None)
        if MODE == "heap":
            heap += tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        kind = "nodes" if self.reading == "nodes" else "ok"
        return f"{kind} {nanos} {heap} {codec.to_json(jobs[0].read(results[0]))}"


def enter(function: Any, *arguments: Any) -> Any:
    if MODE == "pdb":
        import pdb

        class Debugger(pdb.Pdb):
            def set_quit(self) -> None:
                """Ends with no reply, where pdb's own would make the call return None."""
                sys.stdout.flush()
                os._exit(0)

        return Debugger().runcall(function, *arguments)
    return function(*arguments)


def explain(error: BaseException) -> str:
    """The reply for an exception, with the user's frames only."""
    if isinstance(error, Refusal):
        return error.reply
    if isinstance(error, MemoryError):
        return 'memory ""'
    outdated = loader.outdated(error)
    if outdated:
        return outdated.reply
    package = loader.missing_package(error)
    if package:
        return f"missing {json.dumps(loader.how_to_install(package))}"
    frames = traceback.walk_tb(error.__traceback__)
    own = collections.deque((each for each in frames if each[0].f_code.co_filename == NAME), FRAMES_SHOWN)
    lines = traceback.StackSummary.extract(iter(own)).format() + traceback.format_exception_only(type(error), error)
    kind = "stack" if isinstance(error, RecursionError) else "error"
    return f"{kind} {json.dumps(''.join(lines).rstrip()[:MAX_MESSAGE_CHARS])}"


def send(replies: TextIO, line: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    replies.write(line + "\n")
    replies.flush()


def with_counts(reply: str) -> str:
    """`reply`, after how often each probe of a probed solution has been passed since the last one."""
    pairs = ",".join([f"{probe},{count}" for probe, count in COUNTS.items()])
    COUNTS.clear()
    return f"counts {pairs} {reply}"


def serve() -> None:
    vars(builtins)["_fm_counts"] = COUNTS
    requests = open(os.environ["FLOODMARK_REQUESTS"], encoding="utf-8", newline="\n")
    replies = open(os.environ["FLOODMARK_REPLIES"], "w", encoding="utf-8", newline="\n")
    try:
        solution = Solution()
    except BaseException as error:
        return send(replies, explain(error))
    if IS_PROBE:
        probe.watch_for_repetition(NAME, loader.read_beside("solution"), lambda line: send(replies, line))
    send(replies, "ready")
    for request in requests:
        try:
            reply = solution.answer(request)
        except BaseException as error:
            reply = explain(error)
        send(replies, with_counts(reply) if COUNTS else reply)


def serve_on_a_deep_stack() -> None:
    if sys.platform == "win32":
        # There `threading` refuses a stack of 256 MB, and commits all of a smaller one.
        import ctypes

        only_reserved, forever = 0x10000, 0xFFFFFFFF
        kernel = ctypes.windll.kernel32
        kernel.CreateThread.restype = ctypes.c_void_p
        start = ctypes.WINFUNCTYPE(None, ctypes.c_void_p)(lambda _: serve())
        thread = kernel.CreateThread(None, ctypes.c_size_t(2 * STACK_BYTES), start, None, only_reserved, None)
        kernel.WaitForSingleObject(ctypes.c_void_p(thread), ctypes.c_uint32(forever))
    else:
        threading.stack_size(STACK_BYTES)
        worker = threading.Thread(target=serve)
        worker.start()
        worker.join()


if __name__ == "__main__":
    # Prints must not sit in a buffer when a solution is stopped.
    sys.stdout = open(sys.stdout.fileno(), "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    if IS_PROBE:
        probe.print_line_at_quit(NAME)
    serve_on_a_deep_stack()
