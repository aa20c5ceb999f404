# verdict: wrong_answer
# hint: only the nodes at exactly that distance count

from __future__ import annotations


class Solution:
    def distanceK(self, root: TreeNode, target: TreeNode, k: int) -> list[int]:
        parents: dict[TreeNode, TreeNode] = {}
        nodes = [root]
        for node in nodes:
            for child in (node.left, node.right):
                if child:
                    parents[child] = node
                    nodes.append(child)

        seen = {target}
        frontier = [target]
        for _ in range(k):
            around = [(node.left, node.right, parents.get(node)) for node in frontier]
            frontier = [node for three in around for node in three if node and node not in seen]
            seen.update(frontier)
        return [node.val for node in seen if k == 0 or node is not target]
