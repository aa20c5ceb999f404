from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            node.val, node.next.val = node.next.val, node.val
            node = node.next.next
        return head
