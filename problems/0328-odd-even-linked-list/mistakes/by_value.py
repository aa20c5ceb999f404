# verdict: wrong_answer
# hint: group the nodes by position, not by value

from __future__ import annotations


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        result = None
        for value in reversed(sorted(values, key=lambda value: value % 2 == 0)):
            result = ListNode(value, result)
        return result
