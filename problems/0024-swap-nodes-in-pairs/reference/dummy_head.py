"""Relink each pair behind the node before it. O(n)."""

from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        dummy = before = ListNode(0, head)  # So the first pair has a node before it too.
        while before.next and before.next.next:
            first, second = before.next, before.next.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return dummy.next
