"""Closes the list into a ring, and cuts it elsewhere. O(n)."""

from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None:
            return None
        tail, length = head, 1
        while tail.next:
            tail, length = tail.next, length + 1
        tail.next = head
        # A rotation by the whole length changes nothing, so only the remainder matters.
        for _ in range(length - k % length):
            assert tail.next
            tail = tail.next
        head, tail.next = tail.next, None
        return head
