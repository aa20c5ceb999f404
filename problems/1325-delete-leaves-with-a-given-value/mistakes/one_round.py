# verdict: wrong_answer
# hint: a parent may become a leaf when its children go

from __future__ import annotations


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        def size(node: TreeNode | None) -> int:
            return 1 + size(node.left) + size(node.right) if node else 0

        def one_round(node: TreeNode | None) -> TreeNode | None:
            if node is None or (node.val == target and not node.left and not node.right):
                return None
            node.left, node.right = one_round(node.left), one_round(node.right)
            return node

        before = -1
        if size(root) != before:
            before = size(root)
            root = one_round(root)
        return root
