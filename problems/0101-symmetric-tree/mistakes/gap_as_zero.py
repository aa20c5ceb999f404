# verdict: wrong_answer
# hint: a missing child is not the same as a node with the value 0

from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        level = [root]
        while level:
            values = [node.val if node else 0 for node in level]
            if values != values[::-1]:
                return False
            level = [child for node in level if node for child in (node.left, node.right)]
        return True
