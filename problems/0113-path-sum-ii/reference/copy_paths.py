"""Give each child its own copy of the path. O(n·h)."""

from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        def paths(node: TreeNode | None, above: list[int]) -> list[list[int]]:
            if node is None:
                return []
            path = [*above, node.val]
            if not node.left and not node.right:
                return [path] if sum(path) == targetSum else []
            return paths(node.left, path) + paths(node.right, path)

        return paths(root, [])
