"""Reverses the first half, and walks outwards from the middle. O(n)."""

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        slow = fast = head
        back = None
        while slow and fast and fast.next:
            # fast moves first, before the link under slow is turned round.
            fast = fast.next.next
            following = slow.next
            slow.next = back
            back, slow = slow, following
        best = 0
        while back and slow:
            best = max(best, back.val + slow.val)
            back, slow = back.next, slow.next
        return best
