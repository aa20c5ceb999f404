"""Sorts a copy of the values."""

from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        result = None
        for value in reversed(sorted(values)):
            result = ListNode(value, result)
        return result
