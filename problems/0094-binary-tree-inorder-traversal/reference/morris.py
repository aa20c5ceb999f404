from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        while root:
            last = root.left
            while last and last.right and last.right is not root:
                last = last.right
            if last and last.right is None:
                last.right, root = root, root.left
                continue
            if last:
                last.right = None
            values.append(root.val)
            root = root.right
        return values
