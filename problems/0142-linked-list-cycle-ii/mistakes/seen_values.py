# verdict: wrong_answer
# hint: different nodes may hold equal values, so remember the nodes

from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        seen = set()
        while head and head.val not in seen:
            seen.add(head.val)
            head = head.next
        return head
