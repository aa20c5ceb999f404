# verdict: wrong_answer
# hint: the tree need not be a search tree; only inorder says which side a value is on

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        top = preorder[0]
        left = self.buildTree([value for value in preorder if value < top], inorder)
        right = self.buildTree([value for value in preorder if value > top], inorder)
        return TreeNode(top, left, right)
