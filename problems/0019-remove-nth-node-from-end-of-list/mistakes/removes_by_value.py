# verdict: wrong_answer
# hint: an earlier node can hold the same value

from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        values.remove(values[-n])
        for value in reversed(values):
            head = ListNode(value, head)
        return head
