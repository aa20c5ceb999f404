# verdict: wrong_answer
# hint: negative values can bring a sum back down

from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        waiting = [(root, root.val)] if root else []
        while waiting:
            node, total = waiting.pop()
            children = [child for child in (node.left, node.right) if child]
            if not children and total == targetSum:
                return True
            waiting.extend((child, total + child.val) for child in children if total <= targetSum)
        return False
