"""Copies the values out, and writes the small ones back first. O(n)."""

from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        values = [node.val for node in nodes if node.val < x] + [node.val for node in nodes if node.val >= x]
        for node, value in zip(nodes, values):
            node.val = value
        return nodes[0] if nodes else None
