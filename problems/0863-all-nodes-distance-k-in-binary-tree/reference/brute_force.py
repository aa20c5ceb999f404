"""Compares each node's ancestors with the target's. O(n · h)."""

from __future__ import annotations


class Solution:
    def distanceK(self, root: TreeNode, target: TreeNode, k: int) -> list[int]:
        paths = {root: {root}}
        nodes = [root]
        for node in nodes:
            for child in (node.left, node.right):
                if child:
                    paths[child] = paths[node] | {child}
                    nodes.append(child)
        return [node.val for node in nodes if len(paths[node] ^ paths[target]) == k]
