"""Try every divisor, from the top down. O(n·m)."""

from __future__ import annotations


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            after = node.next
            divisor = min(node.val, after.val)
            while node.val % divisor != 0 or after.val % divisor != 0:
                divisor -= 1
            node.next = ListNode(divisor, after)
            node = after
        return head
