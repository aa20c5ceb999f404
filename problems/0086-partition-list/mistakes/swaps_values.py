# verdict: wrong_answer
# hint: swapping disturbs the order of the larger values

from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        small = 0
        for at, value in enumerate(values):
            if value < x:
                values[small], values[at] = value, values[small]
                small += 1
        result = None
        for value in reversed(values):
            result = ListNode(value, result)
        return result
