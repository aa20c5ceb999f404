"""Counts the nodes, then walks to the one before the middle. O(n)."""

from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        dummy = before = ListNode(0, head)
        for _ in range(length // 2):
            assert before.next
            before = before.next
        assert before.next
        before.next = before.next.next
        return dummy.next
