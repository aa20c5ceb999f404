# verdict: wrong_answer
# hint: a lone child can be on either side

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        if len(preorder) == 2:
            return TreeNode(preorder[0], TreeNode(preorder[1]))
        size = inorder.index(preorder[0])
        left = self.buildTree(preorder[1 : size + 1], inorder[:size])
        right = self.buildTree(preorder[size + 1 :], inorder[size + 1 :])
        return TreeNode(preorder[0], left, right)
