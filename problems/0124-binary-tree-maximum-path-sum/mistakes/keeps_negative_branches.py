# verdict: wrong_answer
# hint: a path may stop before a branch that would lower its sum

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = root.val if root else 0

        def downward(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = downward(node.left), downward(node.right)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        downward(root)
        return best
