# verdict: wrong_answer
# hint: the rear pointer must stop before the node to remove, not on it

from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        dummy = behind = ListNode(0, head)
        ahead = head
        for _ in range(n - 1):
            ahead = ahead.next if ahead else None
        while ahead and behind.next:
            ahead, behind = ahead.next, behind.next
        if behind.next:
            behind.next = behind.next.next
        return dummy.next
