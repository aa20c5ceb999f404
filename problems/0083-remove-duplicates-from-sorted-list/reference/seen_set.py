"""Remember the values that have been kept. O(n)."""

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        seen = set()
        node = ListNode(0, head)
        while node.next:
            if node.next.val in seen:
                node.next = node.next.next
            else:
                node = node.next
                seen.add(node.val)
        return head
