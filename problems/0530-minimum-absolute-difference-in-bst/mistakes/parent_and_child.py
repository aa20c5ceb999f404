# verdict: wrong_answer
# hint: the closest value may be further away than a child

from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        least = inf
        waiting = [(root, -inf, inf)]
        while waiting:
            node, low, high = waiting.pop()
            if node:
                least = min(least, node.val - low, high - node.val)
                waiting += [(node.left, -inf, node.val), (node.right, node.val, inf)]
        return int(least)
