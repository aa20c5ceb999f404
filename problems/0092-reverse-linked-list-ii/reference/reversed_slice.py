"""Collects the nodes, and writes the part's values back in reverse. O(n)."""

from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        part = nodes[left - 1 : right]
        for node, value in zip(part, [node.val for node in reversed(part)]):
            node.val = value
        return nodes[0]
