# verdict: wrong_answer
# hint: a node's only child takes its place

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
            return None
        else:
            successor = root.right
            while successor.left:
                successor = successor.left
            successor.left = root.left
            return root.right
        return root
