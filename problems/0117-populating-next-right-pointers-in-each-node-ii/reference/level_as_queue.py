"""Walks each linked level to link the one below. O(n) time, O(1) memory."""

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        node = root
        while node:
            before = last = Node()
            while node:
                for child in (node.left, node.right):
                    if child:
                        last.next = child
                        last = child
                node = node.next
            node = before.next
        return root
