# verdict: wrong_answer
# hint: both halves must be sorted before they are merged

from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        if head is None or head.next is None:
            return head
        slow, fast = head, head.next.next
        while fast and fast.next and slow.next:
            slow, fast = slow.next, fast.next.next
        back, slow.next = slow.next, None
        first, second = self.sortList(head), back
        dummy = tail = ListNode()
        while first and second:
            if second.val < first.val:
                first, second = second, first
            tail.next = first
            tail, first = first, first.next
        tail.next = first or second
        return dummy.next
