"""Makes each node skip its neighbour, then joins the two chains. O(n)."""

from __future__ import annotations


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        if head is None:
            return None
        odd = head
        first_even = even = head.next
        # Each chain's next node is the one just after the other chain's tail.
        while even and even.next:
            odd.next = even.next
            odd = even.next
            even.next = odd.next
            even = odd.next
        odd.next = first_even
        return head
