# verdict: time_limit
# hint: walking to each node's place is quadratic; merge sorted halves instead

from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        dummy = ListNode()
        while head:
            node, head = head, head.next
            before = dummy
            while before.next and before.next.val < node.val:
                before = before.next
            node.next, before.next = before.next, node
        return dummy.next
