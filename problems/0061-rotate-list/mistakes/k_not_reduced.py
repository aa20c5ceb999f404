# verdict: wrong_answer
# hint: `k` can be larger than the length

from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None:
            return None
        tail, length = head, 1
        while tail.next:
            tail, length = tail.next, length + 1
        tail.next = head
        for _ in range(length - k):
            assert tail.next
            tail = tail.next
        head, tail.next = tail.next, None
        return head
