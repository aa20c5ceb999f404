# verdict: wrong_answer
# hint: the answer is the head of the list

from __future__ import annotations

from math import gcd


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            after = node.next
            node.next = ListNode(gcd(node.val, after.val), after)
            node = after
        return node
