# verdict: wrong_answer
# hint: a level starts at its leftmost node, not at the edge of the full tree

from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        level = [(root, 0)] if root else []
        widest = 0
        while level:
            places = [place for _, place in level]
            widest = max(widest, places[-1] + 1)
            below = []
            for node, place in level:
                left = 2 * (place - places[0])
                if node.left:
                    below.append((node.left, left))
                if node.right:
                    below.append((node.right, left + 1))
            level = below
        return widest
