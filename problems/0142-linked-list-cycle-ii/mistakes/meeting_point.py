# verdict: wrong_answer
# hint: the pointers usually meet somewhere inside the cycle

from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                finder = head
                while finder and slow and finder is not slow:
                    finder, slow = finder.next, slow.next
                return fast
        return None
