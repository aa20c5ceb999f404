# verdict: wrong_answer
# hint: after a swap, the first node is the one before the next pair

from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while before.next and before.next.next:
            first, second = before.next, before.next.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first.next or first
        return dummy.next
