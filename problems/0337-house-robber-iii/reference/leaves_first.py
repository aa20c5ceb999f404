from __future__ import annotations


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        gain = {id(None): 0}
        for node in reversed(nodes):
            gain[id(node)] = max(0, node.val - gain[id(node.left)] - gain[id(node.right)])
        return sum(gain.values())
