# verdict: wrong_answer
# hint: equal values do not make two nodes the same

from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        a: ListNode | None = headA
        b: ListNode | None = headB
        while a is not b and not (a and b and a.val == b.val):
            a = a.next if a else headB
            b = b.next if b else headA
        return a
