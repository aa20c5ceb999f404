"""Walk both lists, each pointer switching at the end. O(m + n)."""

from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        a: ListNode | None = headA
        b: ListNode | None = headB
        while a is not b:  # Both walk A and B in all, so they end up in step.
            a = a.next if a else headB
            b = b.next if b else headA
        return a
