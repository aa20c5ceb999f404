# verdict: wrong_answer
# hint: values equal to x keep their places among the larger ones

from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        result = None
        for value in reversed(sorted(values, key=lambda value: (value >= x, value > x))):
            result = ListNode(value, result)
        return result
