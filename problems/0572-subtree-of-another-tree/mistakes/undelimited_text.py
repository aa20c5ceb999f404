# verdict: wrong_answer
# hint: without a mark before each value, 2 is found within 12 or -2

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def spell(node: TreeNode | None) -> str:
            return f"{node.val},{spell(node.left)}{spell(node.right)}" if node else "#"

        return spell(subRoot) in spell(root)
