# verdict: wrong_answer
# hint: if the value is absent, the answer is an empty tree

from __future__ import annotations


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        node = root
        while node and node.val != val and (node.left or node.right):
            node = node.left if val < node.val else node.right
        return node
