from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        if head is None:
            return None
        head.next = self.deleteDuplicates(head.next)
        return head.next if head.next and head.next.val == head.val else head
