"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def keepEven(self, head: ListNode | None) -> ListNode | None:
        if not head:
            return None
        rest = self.keepEven(head.next)
        return rest if head.val % 2 else ListNode(head.val, rest)
