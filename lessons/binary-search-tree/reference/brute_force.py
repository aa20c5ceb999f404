"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def ceiling(self, root: TreeNode | None, target: int) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        return min((node.val for node in nodes if node.val >= target), default=-1)
