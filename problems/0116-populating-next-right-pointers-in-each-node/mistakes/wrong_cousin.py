# verdict: wrong_answer
# hint: the neighbour is the next node's left child

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        leftmost = root
        while leftmost:
            node: Node | None = leftmost
            while node and node.left and node.right:
                node.left.next = node.right
                if node.next:
                    node.right.next = node.next.right
                node = node.next
            leftmost = leftmost.left
        return root
