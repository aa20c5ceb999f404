# for: sortedListToBST(head: ListNode) -> TreeNode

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


def imbalance(root: TreeNode | None) -> str | None:
    top_down = [root] if root else []
    for node in top_down:
        top_down += [child for child in (node.left, node.right) if child]
    heights = {id(None): 0}
    for node in reversed(top_down):
        left, right = heights[id(node.left)], heights[id(node.right)]
        if abs(left - right) > 1:
            return f"the node {node.val} is not balanced: its subtrees have heights {left} and {right}"
        heights[id(node)] = max(left, right) + 1
    return None


def check(head: ListNode | None, expected: TreeNode | None, actual: TreeNode | None) -> str | None:
    wanted = []
    while head:
        wanted.append(head.val)
        head = head.next
    found = in_order(actual)
    if len(found) != len(wanted):
        return f"the tree has {len(found)} nodes, and the list has {len(wanted)}"
    for at, (value, right) in enumerate(zip(found, wanted)):
        if value != right:
            return f"read in order, the tree has {value} at position {at}, where the list has {right}"
    return imbalance(actual)
