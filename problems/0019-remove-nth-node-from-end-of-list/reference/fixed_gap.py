"""Moves two pointers that are n nodes apart. O(length)."""

from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        # The dummy gives the head a node before it, in case the head is the one to go.
        dummy = behind = ListNode(0, head)
        ahead = head
        for _ in range(n):
            ahead = ahead.next if ahead else None
        while ahead and behind.next:
            ahead, behind = ahead.next, behind.next
        if behind.next:
            behind.next = behind.next.next
        return dummy.next
