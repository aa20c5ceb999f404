# verdict: wrong_answer
# hint: the closest pair need not be the two smallest values

from __future__ import annotations


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes.extend(child for child in (node.left, node.right) if child)
        values = sorted(node.val for node in nodes)
        return values[1] - values[0]
