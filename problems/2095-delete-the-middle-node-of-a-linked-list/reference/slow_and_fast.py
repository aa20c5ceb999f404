"""Stops a slow pointer just before the middle. O(n)."""

from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        # Starting one node early leaves slow just before the middle.
        dummy = slow = ListNode(0, head)
        fast = head
        while fast and fast.next and slow.next:
            slow, fast = slow.next, fast.next.next
        if slow.next:
            slow.next = slow.next.next
        return dummy.next
