"""Number the places, and go level by level. O(n)."""

from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        level = [(root, 0)] if root else []
        widest = 0
        while level:
            places = [place for _, place in level]
            widest = max(widest, places[-1] - places[0] + 1)
            below = []
            for node, place in level:
                left = 2 * (place - places[0])  # Shifted, so that the numbers stay small.
                if node.left:
                    below.append((node.left, left))
                if node.right:
                    below.append((node.right, left + 1))
            level = below
        return widest
