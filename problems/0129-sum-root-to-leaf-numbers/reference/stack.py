"""Visits each node with its number. O(n)."""

from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        numbers = []
        waiting = [(root, root.val)] if root else []
        while waiting:
            node, number = waiting.pop()
            children = [child for child in (node.left, node.right) if child]
            if not children:
                numbers.append(number)
            waiting.extend((child, number * 10 + child.val) for child in children)
        return sum(numbers)
