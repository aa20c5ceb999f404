"""Adds the numbers as big integers."""

from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        def value(node: ListNode | None) -> int:
            return node.val + 10 * value(node.next) if node else 0

        head = None
        for digit in str(value(l1) + value(l2)):
            head = ListNode(int(digit), head)
        return head
