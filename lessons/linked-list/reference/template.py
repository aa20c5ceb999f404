from __future__ import annotations


class Solution:
    def keepEven(self, head: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        while head:
            if head.val % 2 == 0:
                tail.next = head
                tail = head
            head = head.next
        tail.next = None  # It may still point into the old list.
        return dummy.next
