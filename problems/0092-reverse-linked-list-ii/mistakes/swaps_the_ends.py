# verdict: wrong_answer
# hint: every node between the two positions moves too

from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        values[left - 1], values[right - 1] = values[right - 1], values[left - 1]
        result = None
        for value in reversed(values):
            result = ListNode(value, result)
        return result
