# verdict: wrong_answer
# hint: the walkers start together, so move them before comparing

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            if slow is fast:
                return True
            slow = slow.next
            fast = fast.next.next
        return False
