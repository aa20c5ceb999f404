# verdict: wrong_answer
# hint: the two nodes may be at different depths

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        parents = {root: root}
        nodes = [root]
        for node in nodes:
            for child in (node.left, node.right):
                if child:
                    parents[child] = node
                    nodes.append(child)
        while p is not q:
            p, q = parents[p], parents[q]
        return p
