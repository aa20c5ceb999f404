"""Finds each subtree's part of the postorder list from its size. O(n)."""

from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        place = {value: at for at, value in enumerate(inorder)}

        def build(first: int, last: int, top: int) -> TreeNode | None:
            if first > last:
                return None
            middle = place[postorder[top]]
            on_right = last - middle
            return TreeNode(
                postorder[top], build(first, middle - 1, top - 1 - on_right), build(middle + 1, last, top - 1)
            )

        return build(0, len(inorder) - 1, len(postorder) - 1)
