"""Moves each node of the part to the part's front. O(n)."""

from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            assert before.next
            before = before.next
        # The part's first node ends up last, and always leads to the untouched rest.
        tail = before.next
        for _ in range(right - left):
            assert tail and tail.next
            moved = tail.next
            tail.next = moved.next
            moved.next = before.next
            before.next = moved
        return dummy.next
