from __future__ import annotations


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        top = TreeNode(0, root)
        nodes = [top]
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        for node in reversed(nodes):
            node.left, node.right = (
                child if child and (child.val != target or child.left or child.right) else None
                for child in (node.left, node.right)
            )
        return top.left
