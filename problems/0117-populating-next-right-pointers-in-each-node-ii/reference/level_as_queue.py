"""Use each linked level as the queue. O(n)."""

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        node = root
        while node:
            dummy = tail = Node()  # The level below is built behind this node.
            while node:
                for child in (node.left, node.right):
                    if child:
                        tail.next = child
                        tail = child
                node = node.next
            node = dummy.next
        return root
