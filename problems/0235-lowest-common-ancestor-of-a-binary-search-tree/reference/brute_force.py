"""Ignores the order, and climbs from both nodes. O(n)."""

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        parents: dict[TreeNode, TreeNode] = {}
        nodes = [root]
        for node in nodes:
            for child in (node.left, node.right):
                if child:
                    parents[child] = node
                    nodes.append(child)
        above_p = {p}
        while p in parents:
            p = parents[p]
            above_p.add(p)
        while q not in above_p:
            q = parents[q]
        return q
