# verdict: wrong_answer
# hint: only twins may be added together

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return sum(sorted(values)[-2:])
