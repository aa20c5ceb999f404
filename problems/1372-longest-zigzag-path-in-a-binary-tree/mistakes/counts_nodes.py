# verdict: wrong_answer
# hint: count steps, not nodes

from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        best = 0
        waiting = [(root, "", 0)]
        while waiting:
            node, last, length = waiting.pop()
            if node:
                best = max(best, length)
                for side, child in (("left", node.left), ("right", node.right)):
                    waiting.append((child, side, 1 if side == last else length + 1))
        return best + 1
