from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        mark, node, length, power = head, head and head.next, 1, 1
        while node and node is not mark:
            if length == power:
                mark, length, power = node, 0, 2 * power
            node, length = node.next, length + 1
        if node is None:
            return None
        ahead = head
        for _ in range(length):
            ahead = ahead and ahead.next
        while head and ahead and head is not ahead:
            head, ahead = head.next, ahead.next
        return head
