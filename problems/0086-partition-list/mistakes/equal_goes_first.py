# verdict: wrong_answer
# hint: a value equal to x belongs to the second group

from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        small = tail = ListNode()
        rest = before = ListNode(0, head)
        while node := before.next:
            if node.val <= x:
                before.next = node.next
                tail.next = node
                tail = node
            else:
                before = node
        tail.next = rest.next
        return small.next
