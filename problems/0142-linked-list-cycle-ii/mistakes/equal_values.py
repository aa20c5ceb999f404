# verdict: wrong_answer
# hint: different nodes may hold equal values

from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                finder = head
                while finder and slow and finder.val != slow.val:
                    finder, slow = finder.next, slow.next
                return finder
        return None
