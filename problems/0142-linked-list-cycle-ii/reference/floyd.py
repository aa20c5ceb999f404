"""Meet inside the cycle, and then walk from both places. O(n)."""

from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                finder = head  # From here and from `slow`, the same number of steps reaches the start.
                while finder and slow and finder is not slow:
                    finder, slow = finder.next, slow.next
                return finder
        return None
