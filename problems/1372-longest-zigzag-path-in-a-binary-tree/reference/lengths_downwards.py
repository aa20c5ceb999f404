"""Pass down the zigzag that ends here. O(n)."""

from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def longest(node: TreeNode | None, by_left: int, by_right: int) -> int:
            if node is None:
                return 0
            # A step extends only a zigzag whose last step went the other way.
            left = longest(node.left, by_right + 1, 0)
            right = longest(node.right, 0, by_left + 1)
            return max(by_left, by_right, left, right)

        return longest(root, 0, 0)
