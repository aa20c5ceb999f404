"""Remember the nodes of one list. O(m + n)."""

from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        node: ListNode | None = headA
        seen = set()
        while node:
            seen.add(id(node))
            node = node.next
        node = headB
        while node and id(node) not in seen:
            node = node.next
        return node
