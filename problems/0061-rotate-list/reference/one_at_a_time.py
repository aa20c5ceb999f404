"""Moves the last node to the front, k times. O(n·k)."""

from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None or head.next is None:
            return head
        for _ in range(k):
            before = last = head
            while last.next:
                before, last = last, last.next
            before.next = None
            last.next = head
            head = last
        return head
