# verdict: wrong_answer
# hint: the successor is the leftmost node of the right subtree

from __future__ import annotations


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if root is None:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif root.right is None:
            return root.left
        else:
            successor = root.right
            successor.left = root.left
            return root.right
        return root
