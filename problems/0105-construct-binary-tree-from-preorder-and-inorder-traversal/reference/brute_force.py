"""Searches and slices the lists at every node. O(n²)."""

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        size = inorder.index(preorder[0])
        left = self.buildTree(preorder[1 : size + 1], inorder[:size])
        right = self.buildTree(preorder[size + 1 :], inorder[size + 1 :])
        return TreeNode(preorder[0], left, right)
