"""Reverses slices of an array of the values. O(n)."""

from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        for start in range(0, len(values) - k + 1, k):
            values[start : start + k] = reversed(values[start : start + k])
        for value in reversed(values):
            head = ListNode(value, head)
        return head
