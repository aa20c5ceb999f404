"""Remember every node. O(n)."""

from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        seen = set()
        while head and id(head) not in seen:
            seen.add(id(head))
            head = head.next
        return head
