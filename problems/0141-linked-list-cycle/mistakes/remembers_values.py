# verdict: wrong_answer
# hint: values may repeat; only the same node, met again, is a cycle

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen: set[int] = set()
        while head:
            if head.val in seen:
                return True
            seen.add(head.val)
            head = head.next
        return False
