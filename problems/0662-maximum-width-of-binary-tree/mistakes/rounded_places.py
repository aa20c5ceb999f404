# verdict: wrong_answer
# hint: unshifted places soon pass what a float holds exactly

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
                left = int(float(2 * place % 2**1000))
                if node.left:
                    below.append((node.left, left))
                if node.right:
                    below.append((node.right, int(float(left + 1))))
            level = below
        return widest
