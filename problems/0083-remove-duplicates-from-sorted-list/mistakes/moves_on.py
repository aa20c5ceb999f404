# verdict: wrong_answer
# hint: there may be a third copy, so stay after a removal

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            if node.next.val == node.val:
                node.next = node.next.next
            node = node.next
        return head
