# verdict: wrong_answer
# hint: a last node with no partner stays in the list

from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        if head is None or head.next is None:
            return None
        second = head.next
        head.next = self.swapPairs(second.next)
        second.next = head
        return second
