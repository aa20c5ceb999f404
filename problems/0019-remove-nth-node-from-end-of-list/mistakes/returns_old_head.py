# verdict: wrong_answer
# hint: when n is the length, the head itself is removed

from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        behind = ListNode(0, head)
        ahead = head
        for _ in range(n):
            ahead = ahead.next if ahead else None
        while ahead and behind.next:
            ahead, behind = ahead.next, behind.next
        if behind.next:
            behind.next = behind.next.next
        return head
