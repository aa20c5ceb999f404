from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        def nodes(node: ListNode | None) -> list[ListNode]:
            found = []
            while node:
                found.append(node)
                node = node.next
            return found

        shared = [a for a, b in zip(reversed(nodes(headA)), reversed(nodes(headB))) if a is b]
        return shared[-1] if shared else None
