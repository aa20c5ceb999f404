"""Unlinks the small nodes into a list of their own. O(n)."""

from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        small = tail = ListNode()
        rest = before = ListNode(0, head)
        while node := before.next:
            if node.val < x:
                before.next = node.next
                tail.next = node
                tail = node
            else:
                before = node
        tail.next = rest.next
        return small.next
