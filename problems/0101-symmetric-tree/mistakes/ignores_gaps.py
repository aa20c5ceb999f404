# verdict: wrong_answer
# hint: the missing children must mirror each other too

from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        level = [root]
        while level:
            values = [node.val for node in level if node]
            if values != values[::-1]:
                return False
            level = [child for node in level if node for child in (node.left, node.right)]
        return True
