# verdict: wrong_answer
# hint: the neighbour may lie beyond a node that has no children

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        level = [root] if root else []
        for node in level:
            cousin = (node.next.left or node.next.right) if node.next else None
            if node.left:
                node.left.next = node.right or cousin
                level.append(node.left)
            if node.right:
                node.right.next = cousin
                level.append(node.right)
        return root
