# verdict: wrong_answer
# hint: the values before the root in the inorder list are its left subtree

from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        if not postorder:
            return None
        size = inorder.index(postorder[-1])
        left = self.buildTree(inorder[:size], postorder[:size])
        right = self.buildTree(inorder[size + 1 :], postorder[size:-1])
        return TreeNode(postorder[-1], right, left)
