# verdict: wrong_answer
# hint: the two central nodes are twins too

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        half = len(values) // 2
        return max(values[at] + values[-1 - at] for at in range(max(1, half - 1)))
