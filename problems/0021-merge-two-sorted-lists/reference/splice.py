"""Moves the smaller head to the end of the result. O(n)."""

from __future__ import annotations


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                tail.next = list1
                list1 = list1.next
            else:
                tail.next = list2
                list2 = list2.next
            tail = tail.next
        # What is left is sorted already, so one link attaches it all.
        tail.next = list1 or list2
        return dummy.next
