from __future__ import annotations


class Solution:
    def ceiling(self, root: TreeNode | None, target: int) -> int:
        best = -1
        while root:
            if root.val >= target:
                best = root.val  # It will do, but a smaller one may lie on the left.
                root = root.left
            else:
                root = root.right
        return best
