# verdict: time_limit
# hint: searching both subtrees again at every level is quadratic on a long branch

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        def has_both(top: TreeNode) -> bool:
            nodes = [top]
            for node in nodes:
                nodes.extend(child for child in (node.left, node.right) if child)
            return p in nodes and q in nodes

        while True:
            deeper = [child for child in (root.left, root.right) if child and has_both(child)]
            if not deeper:
                return root
            root = deeper[0]
