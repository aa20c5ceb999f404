# verdict: wrong_answer
# hint: in a list of odd length, the middle is at half the length rounded down

from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        for _ in range((length + 1) // 2):
            assert head
            head = head.next
        return head
