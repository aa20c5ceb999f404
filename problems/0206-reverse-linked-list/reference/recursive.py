"""Reverses the rest of the list, and puts the head behind it. O(n)."""

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        if head is None or head.next is None:
            return head
        new_head = self.reverseList(head.next)
        # The head still points at the second node, which is now the last of the reversed rest.
        head.next.next = head
        head.next = None
        return new_head
