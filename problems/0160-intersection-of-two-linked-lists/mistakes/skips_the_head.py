# verdict: wrong_answer
# hint: the head of a list may be the shared node

from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        node: ListNode | None = headA
        seen = set()
        node = node and node.next
        while node:
            seen.add(id(node))
            node = node.next
        node = headB
        while node and id(node) not in seen:
            node = node.next
        return node
