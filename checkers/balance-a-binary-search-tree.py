# for: balanceBST(root: TreeNode) -> TreeNode

from __future__ import annotations


def in_order(node: TreeNode | None) -> list[int]:
    values = []
    waiting: list[TreeNode] = []
    while node is not None or waiting:
        if node is not None:
            waiting.append(node)
            node = node.left
        else:
            visited = waiting.pop()
            values.append(visited.val)
            node = visited.right
    return values


def find_imbalance(root: TreeNode | None) -> str | None:
    top_down = [] if root is None else [root]
    for node in top_down:
        top_down.extend(child for child in (node.left, node.right) if child is not None)
    depths = {id(None): 0}
    for node in reversed(top_down):
        left, right = depths[id(node.left)], depths[id(node.right)]
        if abs(left - right) > 1:
            return f"node {node.val} has subtrees of depths {left} and {right}"
        depths[id(node)] = 1 + max(left, right)
    return None


def check(root: TreeNode | None, expected: TreeNode | None, actual: TreeNode | None) -> str | None:
    values = in_order(actual)
    if sorted(values) != in_order(root):
        return "the answer does not hold the same values as the given tree"
    for earlier, later in zip(values, values[1:]):
        if earlier > later:
            return f"it is not a search tree: {earlier} lies to the left of {later}"
    return find_imbalance(actual)
