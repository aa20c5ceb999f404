# verdict: wrong_answer
# hint: 0 is a legal value, so it cannot stand for a missing node

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def spell(node: TreeNode | None) -> list[int | None]:
            return [*spell(node.left), node.val, *spell(node.right)] if node else [0]

        return spell(p) == spell(q)
