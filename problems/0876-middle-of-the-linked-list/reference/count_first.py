"""Count the nodes, and walk half of the way. O(n)."""

from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        for _ in range(length // 2):
            assert head
            head = head.next
        return head
