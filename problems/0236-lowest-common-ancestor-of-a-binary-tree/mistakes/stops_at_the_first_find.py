# verdict: wrong_answer
# hint: the other node may be in the right subtree

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        def search(node: TreeNode | None) -> TreeNode | None:
            if node is None or node is p or node is q:
                return node
            return search(node.left) or search(node.right)

        return search(root)
