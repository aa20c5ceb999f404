from __future__ import annotations


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        def split(node: TreeNode | None) -> tuple[TreeNode | None, TreeNode | None]:
            if node is None:
                return None, None
            if node.val < val:
                node.right, above = split(node.right)
                return node, above
            below, node.left = split(node.left)
            return below, node

        return TreeNode(val, *split(root))
