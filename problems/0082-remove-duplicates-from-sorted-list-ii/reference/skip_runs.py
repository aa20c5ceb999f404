"""Unlinks each run that is longer than one node. O(n)."""

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        dummy = kept = ListNode(0, head)
        while first := kept.next:
            after = first.next
            while after and after.val == first.val:
                after = after.next
            if after is first.next:
                kept = first
            else:
                # kept stays where it is, because the next run may have to go too.
                kept.next = after
        return dummy.next
