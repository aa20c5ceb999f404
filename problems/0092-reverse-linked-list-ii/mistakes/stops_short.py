# verdict: wrong_answer
# hint: position `right` is part of what is reversed

from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            assert before.next
            before = before.next
        tail = before.next
        for _ in range(right - left - 1):
            assert tail and tail.next
            moved = tail.next
            tail.next = moved.next
            moved.next = before.next
            before.next = moved
        return dummy.next
