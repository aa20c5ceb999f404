"""Merges runs of 1, 2, 4 and so on, with no recursion. O(n log n) time and O(1) space."""

from __future__ import annotations


def cut(node: ListNode | None, size: int) -> ListNode | None:
    """Ends the list after size nodes, and returns the rest."""
    while node and size > 1:
        node, size = node.next, size - 1
    if node is None:
        return None
    rest, node.next = node.next, None
    return rest


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        dummy, size = ListNode(0, head), 1
        while True:
            rest, tail, merges = dummy.next, dummy, 0
            while rest:
                first: ListNode | None = rest
                second = cut(first, size)
                rest = cut(second, size)
                while first or second:
                    if first is None or (second and second.val < first.val):
                        first, second = second, first
                    assert first
                    tail.next = first
                    tail, first = first, first.next
                merges += 1
            if merges <= 1:
                return dummy.next
            size *= 2
