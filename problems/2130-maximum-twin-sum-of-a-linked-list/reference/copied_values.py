"""Copies the values, and pairs them from both ends. O(n)."""

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        half = len(values) // 2
        return max(values[at] + values[-1 - at] for at in range(half))
