# verdict: wrong_answer
# hint: a right child's neighbour has another parent

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        leftmost = root
        while leftmost:
            node: Node | None = leftmost
            while node and node.left and node.right:
                node.left.next = node.right
                if node.next is node:
                    node.right.next = node.next.left
                node = node.next
            leftmost = leftmost.left
        return root
