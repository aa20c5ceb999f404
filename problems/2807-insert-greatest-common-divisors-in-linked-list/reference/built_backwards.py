from __future__ import annotations


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        built = ListNode(values.pop())
        for value in reversed(values):
            a, b = value, built.val
            while b:
                a, b = b, a % b
            built = ListNode(value, ListNode(a, built))
        return built
