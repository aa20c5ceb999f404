# verdict: runtime_error
# hint: `fast.next` may be missing

from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while slow and fast:
            slow = slow.next
            assert fast.next
            fast = fast.next.next
        return slow
