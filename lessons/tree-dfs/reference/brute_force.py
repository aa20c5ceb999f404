"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def heaviestPath(self, root: TreeNode | None) -> int:
        paths = [(root, root.val)] if root else []
        for node, total in paths:
            paths += [(child, total + child.val) for child in (node.left, node.right) if child]
        return max((total for _, total in paths), default=0)
