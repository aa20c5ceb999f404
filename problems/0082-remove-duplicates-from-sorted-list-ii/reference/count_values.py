"""Counts the values, and then unlinks those that repeat. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        counts: Counter[int] = Counter()
        node = head
        while node:
            counts[node.val] += 1
            node = node.next
        dummy = kept = ListNode(0, head)
        while kept.next:
            if counts[kept.next.val] > 1:
                kept.next = kept.next.next
            else:
                kept = kept.next
        return dummy.next
