# verdict: wrong_answer
# hint: an inorder does not tell which node is the root, even with markers

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def spell(node: TreeNode | None) -> list[int | None]:
            if node is None:
                return [None]
            return [*spell(node.left), node.val, *spell(node.right)]

        return spell(p) == spell(q)
