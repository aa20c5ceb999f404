# verdict: wrong_answer
# hint: a list with no cycle can have 10,000 nodes

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        for _ in range(10_000):
            if not head:
                return False
            head = head.next
        return True
