# verdict: wrong_answer
# hint: the answer is the root of the whole tree

from __future__ import annotations


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if root is None:
            return TreeNode(val)
        node = root
        while True:
            if val < node.val:
                if node.left is None:
                    node.left = TreeNode(val)
                    return node
                node = node.left
            else:
                if node.right is None:
                    node.right = TreeNode(val)
                    return node
                node = node.right
