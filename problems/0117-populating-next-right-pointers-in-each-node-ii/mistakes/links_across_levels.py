# verdict: wrong_answer
# hint: the last node of a level points at nothing

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        nodes = [root] if root else []
        for node in nodes:
            nodes.extend(child for child in (node.left, node.right) if child)
        for node, following in zip(nodes, nodes[1:]):
            node.next = following
        return root
