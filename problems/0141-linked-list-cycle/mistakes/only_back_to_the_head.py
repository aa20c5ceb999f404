# verdict: wrong_answer
# hint: the cycle need not include the head

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        node = head
        for _ in range(10_001):
            node = node.next if node else None
            if node and node is head:
                return True
        return False
