"""Checks that a group is full, then reverses it onto what follows. O(n)."""

from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while before.next:
            first = before.next
            after: ListNode | None = first
            size = 0
            while after and size < k:
                after, size = after.next, size + 1
            if size < k:
                break
            node: ListNode | None = first
            # Reversing onto the node after the group connects the group's far end at once.
            done = after
            while node and node is not after:
                following = node.next
                node.next = done
                done, node = node, following
            before.next = done
            # The group's old first node is now its last.
            before = first
        return dummy.next
