"""Copies the values out, and builds a new list from the last of them. O(n)."""

from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        dummy = tail = ListNode()
        for value in reversed(values):
            tail.next = ListNode(value)
            tail = tail.next
        return dummy.next
