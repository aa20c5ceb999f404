"""Cuts at the middle, sorts the halves and merges them. O(n log n)."""

from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        if head is None or head.next is None:
            return head
        # The head start stops slow before the middle, so two nodes split into one and one.
        slow, fast = head, head.next.next
        while fast and fast.next and slow.next:
            slow, fast = slow.next, fast.next.next
        back, slow.next = slow.next, None
        first, second = self.sortList(head), self.sortList(back)
        dummy = tail = ListNode()
        while first and second:
            # After the swap, first has the smaller head.
            if second.val < first.val:
                first, second = second, first
            tail.next = first
            tail, first = first, first.next
        tail.next = first or second
        return dummy.next
