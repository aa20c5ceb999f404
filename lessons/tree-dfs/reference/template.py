from __future__ import annotations


class Solution:
    def heaviestPath(self, root: TreeNode | None) -> int:
        if not root:
            return 0  # The base case.
        left = self.heaviestPath(root.left)
        right = self.heaviestPath(root.right)
        return root.val + max(left, right)  # Combine the children's answers.
