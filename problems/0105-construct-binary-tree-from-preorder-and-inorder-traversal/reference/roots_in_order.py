"""Split ranges, with a map of positions. O(n)."""

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        position = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(low: int, high: int) -> TreeNode | None:
            if low > high:
                return None
            node = TreeNode(next(roots))
            middle = position[node.val]
            node.left = build(low, middle - 1)  # Left first, as in the preorder.
            node.right = build(middle + 1, high)
            return node

        return build(0, len(inorder) - 1)
