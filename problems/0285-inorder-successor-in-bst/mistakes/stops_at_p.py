# verdict: wrong_answer
# hint: if p has a right subtree, the successor is in it

from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode | None, p: TreeNode) -> TreeNode | None:
        successor = None
        node = root
        while node and node is not p:
            if node.val > p.val:
                successor = node
                node = node.left
            else:
                node = node.right
        return successor
