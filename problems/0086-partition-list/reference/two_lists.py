"""Appends each node to one of two lists, and joins them. O(n)."""

from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        small = small_tail = ListNode()
        large = large_tail = ListNode()
        while head:
            if head.val < x:
                small_tail.next = head
                small_tail = head
            else:
                large_tail.next = head
                large_tail = head
            head = head.next
        # The last large node may still point at a small one, which would make a cycle.
        large_tail.next = None
        small_tail.next = large.next
        return small.next
