"""Scans the ancestors of every node. O(nh)."""

from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode | None) -> int:
        path: list[int] = []

        def count(node: TreeNode | None) -> int:
            if node is None:
                return 0
            path.append(node.val)
            good = int(max(path) == node.val) + count(node.left) + count(node.right)
            path.pop()
            return good

        return count(root)
