"""Compares each node with all its descendants. O(n²)."""

from __future__ import annotations


def values(node: TreeNode | None) -> list[int]:
    nodes = [node] if node else []
    for parent in nodes:
        nodes.extend(child for child in (parent.left, parent.right) if child)
    return [each.val for each in nodes]


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        if root is None:
            return True
        if any(value >= root.val for value in values(root.left)) or any(
            value <= root.val for value in values(root.right)
        ):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
