# verdict: wrong_answer
# hint: the walkers must be on the same node, not on equal values

from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next
            if slow and fast and slow.val == fast.val:
                return True
        return False
