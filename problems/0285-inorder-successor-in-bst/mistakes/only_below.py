# verdict: wrong_answer
# hint: the successor may be an ancestor

from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode | None, p: TreeNode) -> TreeNode | None:
        successor = None
        node = p.right
        while node:
            if node.val > p.val:
                successor = node
                node = node.left
            else:
                node = node.right
        return successor
