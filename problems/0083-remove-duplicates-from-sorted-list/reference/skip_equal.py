"""Unlink the next node while it is equal. O(n)."""

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            if node.next.val == node.val:
                node.next = node.next.next  # Stay here, as there may be another copy.
            else:
                node = node.next
        return head
