"""Adds a column at a time, with a carry. O(m + n)."""

from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        # A carry out of the last column needs a node of its own.
        while l1 or l2 or carry:
            total = carry
            if l1:
                total, l1 = total + l1.val, l1.next
            if l2:
                total, l2 = total + l2.val, l2.next
            tail.next = ListNode(total % 10)
            tail = tail.next
            carry = total // 10
        return dummy.next
