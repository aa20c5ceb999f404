from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for i in reversed(range(len(nodes))):
            node = nodes[min(i ^ 1, len(nodes) - 1)]
            node.next, head = head, node
        return head
