"""Replace the node with its successor. O(h)."""

from __future__ import annotations


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if root is None:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif root.left is None or root.right is None:
            return root.left or root.right
        else:
            successor = root.right
            while successor.left:
                successor = successor.left
            root.val = successor.val
            # The successor has no left child, so this is the easy case.
            root.right = self.deleteNode(root.right, successor.val)
        return root
