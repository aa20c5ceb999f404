# verdict: wrong_answer
# hint: of two middle nodes, the second is wanted

from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast and fast.next and fast.next.next:
            slow = slow.next
            fast = fast.next.next
        return slow
