"""Keeps each list's head in a min-heap. O(n log k)."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # The index settles ties, so Python never tries to compare two nodes.
        heads = [(node.val, index, node) for index, node in enumerate(lists) if node]
        heapify(heads)
        dummy = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return dummy.next
