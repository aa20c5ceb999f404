# verdict: wrong_answer
# hint: take a node's sum out of the map when you leave it

from __future__ import annotations

from collections import defaultdict


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        wanted: dict[int, int] = defaultdict(int)

        def paths(node: TreeNode | None, above: int) -> int:
            if node is None:
                return 0
            wanted[above + targetSum] += 1
            total = above + node.val
            found = wanted[total] + paths(node.left, total) + paths(node.right, total)
            return found

        return paths(root, 0)
