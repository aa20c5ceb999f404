# verdict: wrong_answer
# hint: the last two nodes may be equal

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next and node.next.next:
            if node.next.val == node.val:
                node.next = node.next.next
            else:
                node = node.next
        return head
