# verdict: wrong_answer
# hint: a list of one node becomes empty

from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        slow = ListNode(0, head)
        fast = head
        while fast and fast.next and slow.next:
            slow, fast = slow.next, fast.next.next
        if slow.next:
            slow.next = slow.next.next
        return head
