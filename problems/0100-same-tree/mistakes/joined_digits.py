# verdict: wrong_answer
# hint: with nothing between the values, 1 and 11 read the same as 11 and 1

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def spell(node: TreeNode | None) -> str:
            return f"{node.val}{spell(node.left)}{spell(node.right)}" if node else "#"

        return spell(p) == spell(q)
