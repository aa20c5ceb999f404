"""Walks to the last node each time that it is needed. O(n²)."""

from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        while head and head.next and head.next.next:
            before, last = head, head.next
            while last.next:
                before, last = last, last.next
            before.next = None
            last.next = head.next
            head.next = last
            head = last.next
