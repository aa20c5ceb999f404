# verdict: wrong_answer
# hint: a node with one child is not a leaf

from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        waiting = [(root, root.val)] if root else []
        while waiting:
            node, total = waiting.pop()
            children = [child for child in (node.left, node.right) if child]
            if len(children) < 2 and total == targetSum:
                return True
            waiting.extend((child, total + child.val) for child in children)
        return False
