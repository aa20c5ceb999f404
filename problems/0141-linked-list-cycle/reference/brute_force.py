"""Remembers every node. O(n) time and memory."""

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen: set[ListNode] = set()
        while head:
            if head in seen:
                return True
            seen.add(head)
            head = head.next
        return False
