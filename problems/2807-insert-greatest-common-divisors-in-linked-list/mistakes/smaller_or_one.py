# verdict: wrong_answer
# hint: the divisor may be less than both values, and more than 1

from __future__ import annotations


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            after = node.next
            node.next = ListNode(
                min(node.val, after.val) if max(node.val, after.val) % min(node.val, after.val) == 0 else 1, after
            )
            node = after
        return head
