# verdict: wrong_answer
# hint: the head is node 1, and so comes first

from __future__ import annotations


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        result = None
        for value in reversed(values[1::2] + values[::2]):
            result = ListNode(value, result)
        return result
