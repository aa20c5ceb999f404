# verdict: wrong_answer
# hint: lists of different lengths reach the join at different times

from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        a: ListNode | None = headA
        b: ListNode | None = headB
        while a is not b:
            a = a.next if a else None
            b = b.next if b else None
        return a
