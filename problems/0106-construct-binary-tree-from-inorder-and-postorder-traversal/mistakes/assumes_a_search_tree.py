# verdict: wrong_answer
# hint: the values are in no particular order; only the inorder list says which side each is on

from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        if not postorder:
            return None
        *rest, root = postorder
        left = self.buildTree(inorder, [value for value in rest if value < root])
        right = self.buildTree(inorder, [value for value in rest if value > root])
        return TreeNode(root, left, right)
