"""Points each node at the one before it. O(n)."""

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous = None
        while head:
            # Save the rest of the list before the only link to it is overwritten.
            following = head.next
            head.next = previous
            previous, head = head, following
        return previous
