"""Record the parents, then spread from the target. O(n)."""

from __future__ import annotations


class Solution:
    def distanceK(self, root: TreeNode, target: TreeNode, k: int) -> list[int]:
        parent: dict[TreeNode, TreeNode | None] = {}

        def record(node: TreeNode | None, above: TreeNode | None) -> None:
            if node:
                parent[node] = above
                record(node.left, node)
                record(node.right, node)

        record(root, None)
        seen = {target}
        frontier = [target]
        while frontier and k > 0:
            reached = []
            for node in frontier:
                for other in (node.left, node.right, parent[node]):
                    if other and other not in seen:  # Never go back towards the target.
                        seen.add(other)
                        reached.append(other)
            frontier = reached
            k -= 1
        return [node.val for node in frontier]
