# verdict: wrong_answer
# hint: an earlier node may have the same value as the middle

from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        values.remove(values[len(values) // 2])
        result = None
        for value in reversed(values):
            result = ListNode(value, result)
        return result
