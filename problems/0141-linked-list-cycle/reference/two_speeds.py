"""A fast walker catches a slow one only on a cycle. O(n) time, O(1) memory."""

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next
            # Compare the nodes themselves, since values can repeat.
            if slow is fast:
                return True
        return False
