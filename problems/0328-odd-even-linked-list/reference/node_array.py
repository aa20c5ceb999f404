"""Collects the nodes, and links them up again in the new order. O(n) time and space."""

from __future__ import annotations


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for node in reversed(nodes[::2] + nodes[1::2]):
            node.next = head
            head = node
        return head
