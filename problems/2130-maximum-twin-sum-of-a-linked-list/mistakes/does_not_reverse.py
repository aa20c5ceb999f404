# verdict: wrong_answer
# hint: a node's twin is as far from the end as it is from the start

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        half = len(values) // 2
        return max(values[at] + values[half + at] for at in range(half))
