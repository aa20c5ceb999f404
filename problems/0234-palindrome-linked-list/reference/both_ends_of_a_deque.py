from __future__ import annotations

from collections import deque


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        values: deque[int] = deque()
        while head:
            values.append(head.val)
            head = head.next
        return all(values.popleft() == values.pop() for _ in range(len(values) // 2))
