# verdict: wrong_answer
# hint: every node of the level must link its children

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        leftmost = root
        while leftmost:
            node: Node | None = leftmost
            while node and node.left and node.right:
                node.left.next = node.right
                if node.next:
                    node.right.next = node.next.left
                node = None
            leftmost = leftmost.left
        return root
