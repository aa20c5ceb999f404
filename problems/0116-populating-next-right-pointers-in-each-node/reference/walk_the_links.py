"""Walk each level by its links, and link the one below. O(n)."""

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        leftmost = root
        while leftmost:
            node: Node | None = leftmost
            while node and node.left and node.right:  # This level is linked already.
                node.left.next = node.right
                if node.next:
                    node.right.next = node.next.left
                node = node.next
            leftmost = leftmost.left
        return root
