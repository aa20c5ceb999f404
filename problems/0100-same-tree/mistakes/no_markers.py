# verdict: wrong_answer
# hint: trees of different shapes can have the same traversal

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def spell(node: TreeNode | None) -> list[int | None]:
            return [node.val, *spell(node.left), *spell(node.right)] if node else []

        return spell(p) == spell(q)
