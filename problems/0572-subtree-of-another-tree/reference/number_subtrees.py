"""Gives equal subtrees equal numbers. O(n + m)."""

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        numbers: dict[tuple[int, int, int], int] = {}

        def number(node: TreeNode | None) -> int:
            if node is None:
                return -1
            key = (node.val, number(node.left), number(node.right))
            return numbers.setdefault(key, len(numbers))

        number(root)
        known = len(numbers)
        return number(subRoot) < known
