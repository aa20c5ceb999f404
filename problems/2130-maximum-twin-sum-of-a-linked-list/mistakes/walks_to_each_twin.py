# verdict: time_limit
# hint: walking to every twin is quadratic; reverse half of the list

from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        best = 0
        while head and length > 0:
            twin = head
            for _ in range(length - 1):
                twin = twin.next or twin
            best = max(best, head.val + twin.val)
            head, length = head.next, length - 2
        return best
