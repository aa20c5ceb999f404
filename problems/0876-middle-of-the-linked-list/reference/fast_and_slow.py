"""One pointer moves twice as fast as the other. O(n)."""

from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next  # It reaches the end when `slow` is halfway.
        return slow
