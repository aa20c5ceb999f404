"""Take roots off the end, right side first. O(n)."""

from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        position = {value: index for index, value in enumerate(inorder)}

        def build(low: int, high: int) -> TreeNode | None:
            if low > high:
                return None
            node = TreeNode(postorder.pop())
            middle = position[node.val]
            node.right = build(middle + 1, high)  # Read backwards, the right side comes first.
            node.left = build(low, middle - 1)
            return node

        return build(0, len(inorder) - 1)
