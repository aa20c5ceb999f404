# for: insertIntoBST(root: TreeNode, val: i32) -> TreeNode

from __future__ import annotations


def in_order(root: TreeNode | None) -> list[int]:
    values = []
    path: list[TreeNode] = []
    node = root
    while node or path:
        while node:
            path.append(node)
            node = node.left
        node = path.pop()
        values.append(node.val)
        node = node.right
    return values


def check(given: tuple[TreeNode | None, int], expected: TreeNode | None, actual: TreeNode | None) -> str | None:
    root, val = given
    found, wanted = in_order(actual), {val, *in_order(root)}
    if missing := wanted - set(found):
        return f"{min(missing)} is missing from the tree"
    if len(found) != len(wanted):
        return f"the tree has {len(found)} nodes, and must have {len(wanted)}"
    for value, following in zip(found, found[1:]):
        if value > following:
            return f"it is not a search tree: {value} lies to the left of {following}"
    return None
