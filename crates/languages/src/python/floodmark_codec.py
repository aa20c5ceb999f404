"""Turns a request's values into arguments and nodes, and a result back into values."""

from __future__ import annotations

import json
from typing import Any, Callable

LINKS = {
    "ListNode": ["next"],
    "TreeNode": ["left", "right"],
    "random_list": ["next", "random"],
    "next_tree": ["left", "right", "next"],
    "quad_tree": ["topLeft", "topRight", "bottomLeft", "bottomRight"],
}
LISTS_OF_LINKS = ("neighbors", "children")
# Any cycle makes an answer this long, so shorter ones are spared the search for one.
LENGTH_TO_SUSPECT = 1000
# Shared subtrees can spell out a tree of any size; the judge refuses an answer long before this.
MAX_NODES = 3_000_000


class Refusal(Exception):
    """A reply of its own kind, in place of a traceback."""

    def __init__(self, kind: str, detail: object) -> None:
        self.reply = f"{kind} {to_json(detail)}"


def mistyped(value: Any, wanted: str) -> Refusal:
    return Refusal("defect", ["type", type(value).__name__, wanted])


def plain(value: Any) -> Any:
    """What JSON has no form for."""
    if hasattr(value, "__index__"):
        return int(value)
    return float(value) if hasattr(value, "__float__") else repr(value)


to_json = json.JSONEncoder(separators=(",", ":"), default=plain).encode


def build(values: list[Any], make: Callable[[int], Any], links: list[str]) -> Any:
    """A list or a tree from its level order, in which a setter gets it."""
    nodes: list[Any] = []
    for position, val in enumerate(values):
        if val is not None:
            nodes.append(make(val))
            if position:
                parent, link = divmod(position - 1, len(links))
                setattr(nodes[parent], links[link], nodes[-1])
    return nodes[0] if nodes else None


def link(table: list[Any], make: Callable[[int], Any], links: list[str]) -> list[Any]:
    """The nodes of a request's table. None comes last, where the row -1 finds it."""
    values, *columns = table
    nodes = [*map(make, values), None]
    for name, column in zip(links, columns):
        if name in LISTS_OF_LINKS:
            for node, targets in zip(nodes, column):
                setattr(node, name, [nodes[target] for target in targets])
        else:
            for node, target in zip(nodes, column):
                if target >= 0:
                    setattr(node, name, nodes[target])
    return nodes


def wrap(value: Any, kind: str, make: Any) -> Any:
    """A plain value as objects of the provided class `make`, within the lists that `kind` names."""
    if kind.startswith("Vec<"):
        return [wrap(item, kind[4:-1], make) for item in value]
    if kind == "Interval":
        return make(*value)
    if kind == "MountainArray" or isinstance(value, int):
        return make(value)
    nested = make()
    for item in value:
        nested.add(wrap(item, kind, make))
    return nested


def own_value(result: Any, nodes: list[Any], values: list[int]) -> int | None:
    """The value that `result` had when it was given, as it must be one of `nodes`."""
    if result is None:
        return None
    if not hasattr(result, "val"):
        raise mistyped(result, "TreeNode")
    for node, value in zip(nodes, values):
        if node is result:
            return value
    raise Refusal("defect", ["outsider", result.val])


def check_acyclic(root: Any, links: list[str]) -> None:
    """Branches may share a node. Nodes are told apart by `id`, as a solution may redefine `==`."""
    depths = {id(root): 0}
    done = set()
    path = [(root, iter(links))]
    while path:
        node, unfollowed = path[-1]
        link = next(unfollowed, None)
        if link is None:
            done.add(id(path.pop()[0]))
            continue
        child = getattr(node, link)
        if id(child) in done or not hasattr(child, "val"):
            continue
        if id(child) in depths:
            raise Refusal("defect", ["cycle", link, len(path) - 1, node.val, depths[id(child)], child.val])
        depths[id(child)] = len(path)
        path.append((child, iter(links)))


def flatten(root: Any, kind: str) -> list[Any]:
    links = LINKS[kind]
    values: list[Any] = []
    queue = [root]
    for node in queue:
        if len(values) == LENGTH_TO_SUSPECT:
            check_acyclic(root, links)
        if node is None:
            values.append(None)
            continue
        if not hasattr(node, "val"):
            raise mistyped(node, kind)
        values.append(node.val)
        if len(queue) < MAX_NODES:
            queue += [node.next] if kind == "ListNode" else [node.left, node.right]
    while values and values[-1] is None:
        values.pop()
    return values


def is_sequence(value: Any) -> bool:
    return hasattr(value, "__iter__") and not isinstance(value, (str, dict, bytes, bytearray, memoryview))


def settle(value: Any, kind: str) -> Any:
    """Runs a generator, or any other lazy result, to its end, so that its work is timed."""
    if not kind.startswith("Vec<") or not is_sequence(value):
        return value
    if kind.startswith("Vec<Vec<"):
        is_flat = not kind.startswith("Vec<Vec<Vec<")
        return [row if is_flat and type(row) is list else settle(row, kind[4:-1]) for row in value]
    return value if type(value) is list else list(value)


def encode(value: Any, kind: str) -> Any:
    """A value of another type than `kind` is passed on, to be shown as the wrong answer that it is."""
    if kind == "void":
        return None
    if kind.endswith("Node"):
        return [] if isinstance(value, list) and not value else flatten(value, kind)
    if kind == "Interval":
        if not hasattr(value, "start"):
            raise mistyped(value, kind)
        return [encode(value.start, "i32"), encode(value.end, "i32")]
    if kind == "NestedInteger":
        if not hasattr(value, "isInteger"):
            raise mistyped(value, kind)
        return value.getInteger() if value.isInteger() else [encode(item, kind) for item in value.getList()]
    if kind.startswith("Vec<") and is_sequence(value):
        element = kind[4:-1]
        return [encode(item, element) for item in value]
    if type(value) is int and kind != "bool":
        return value
    if isinstance(value, (dict, bytes, bytearray, memoryview)):
        raise mistyped(value, "list" if kind.startswith("Vec<") else "single value")
    if kind == "bool":
        if isinstance(value, float):
            raise mistyped(value, "bool")
        # LeetCode takes 0 and 1, and published solutions such as `return n & 1` rely on it.
        return bool(value) if not hasattr(value, "val") and value in (0, 1) else value
    if isinstance(value, bool) and kind[0] in "iuf":
        raise mistyped(value, "number")
    if isinstance(value, float) and value - value != 0:
        return str(value)
    return value


def seal(text: Any) -> str | None:
    """An encoder's string, in a form that survives the trip whatever it holds."""
    if text is not None and not isinstance(text, str):
        raise mistyped(text, "str")
    return None if text is None else text.encode("utf-8", "surrogatepass").hex()


def unseal(digits: str | None) -> str | None:
    return None if digits is None else bytes.fromhex(digits).decode("utf-8", "surrogatepass")


class Table:
    """Numbers the nodes that it meets, and lists each as its value and then its links."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.nodes: list[Any] = []
        self.numbers: dict[int, int] = {}

    def number(self, node: Any) -> int | None:
        if node is None:
            return None
        if not hasattr(node, "val"):
            raise mistyped(node, self.kind if self.kind.endswith("Node") else "Node")
        if id(node) not in self.numbers:
            self.numbers[id(node)] = len(self.nodes)
            self.nodes.append(node)
        return self.numbers[id(node)]

    def row(self, node: Any) -> list[Any]:
        links = (node.neighbors or []) if self.kind == "graph" else [getattr(node, it) for it in LINKS[self.kind]]
        value = [int(bool(node.isLeaf)), int(bool(node.val))] if self.kind == "quad_tree" else node.val
        return [value, *map(self.number, links)]

    def rows(self) -> list[list[Any]]:
        """The list of nodes grows as their links are followed."""
        return [self.row(node) for node in self.nodes]


def show_list(head: Any) -> str:
    """`ListNode(1 -> 2 -> 3)`."""
    words: list[str] = []
    indexes: dict[int, int] = {}
    while hasattr(head, "next") and id(head) not in indexes:
        indexes[id(head)] = len(words)
        words.append(repr(head.val))
        head = head.next
    if head is not None:
        words.append(f"back to index {indexes[id(head)]}" if id(head) in indexes else repr(head))
    return f"ListNode({' -> '.join(words)})"


def show_tree(root: Any, ancestors: set[int] | None = None) -> str:
    """`TreeNode(1, None, TreeNode(2))`. It is whole and nested, as solutions compare such strings."""
    ancestors = ancestors or set()
    if not hasattr(root, "left"):
        return repr(root)
    if id(root) in ancestors:
        return f"<back to {root.val!r}>"
    if root.left is None and root.right is None:
        return f"TreeNode({root.val!r})"
    ancestors.add(id(root))
    text = f"TreeNode({root.val!r}, {show_tree(root.left, ancestors)}, {show_tree(root.right, ancestors)})"
    ancestors.remove(id(root))
    return text


def show_other(node: Any) -> str:
    """`Node(val=1, neighbors=[<2>, <4>])`: its own fields, with each linked node as its value."""

    def brief(value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(brief, value))}]"
        return f"<{value.val!r}>" if hasattr(value, "val") else repr(value)

    return f"Node({', '.join(f'{name}={brief(value)}' for name, value in vars(node).items())})"
