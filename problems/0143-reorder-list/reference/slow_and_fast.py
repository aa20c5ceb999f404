"""Finds the middle with two pointers, reverses what follows, and alternates. O(n)."""

from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        # slow stops on the last node of the first half, which includes an odd middle node.
        slow = fast = head
        while slow and fast and fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        if slow is None:
            return
        rest, slow.next = slow.next, None
        # Reverse the second half, so that it can be read from the end.
        back = None
        while rest:
            following = rest.next
            rest.next = back
            back, rest = rest, following
        # Take one node from each half in turn.
        front = head
        while front and back:
            next_front, next_back = front.next, back.next
            front.next, back.next = back, next_front
            front, back = next_front, next_back
