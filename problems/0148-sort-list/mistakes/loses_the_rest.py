# verdict: wrong_answer
# hint: after the merge loop, either list may have nodes left

from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        if head is None or head.next is None:
            return head
        slow, fast = head, head.next.next
        while fast and fast.next and slow.next:
            slow, fast = slow.next, fast.next.next
        back, slow.next = slow.next, None
        first, second = self.sortList(head), self.sortList(back)
        dummy = tail = ListNode()
        while first and second:
            if second.val < first.val:
                first, second = second, first
            tail.next = first
            tail, first = first, first.next
        tail.next = first
        return dummy.next
