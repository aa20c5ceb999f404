from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        nodes = [(root, -1, root.val)] if root else []
        found = []
        for at, (node, _, total) in enumerate(nodes):
            nodes += [(child, at, total + child.val) for child in (node.left, node.right) if child]
            if total == targetSum and not node.left and not node.right:
                path, up = [], at
                while up >= 0:
                    path.append(nodes[up][0].val)
                    up = nodes[up][1]
                found.append(path[::-1])
        return found
