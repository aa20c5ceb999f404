"""Links the smaller head behind a dummy node. O(n)."""

from __future__ import annotations


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                node, list1 = list1, list1.next
            else:
                node, list2 = list2, list2.next
            tail.next = node
            tail = node
        tail.next = list1 or list2
        return dummy.next
