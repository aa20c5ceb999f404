"""Searches the list for each link's index. O(n²)."""

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        old: list[Node] = []
        while head:
            old.append(head)
            head = head.next
        new = [Node(node.val) for node in old]
        for index, node in enumerate(old):
            if node.next:
                new[index].next = new[index + 1]
            if node.random:
                new[index].random = new[old.index(node.random)]
        return new[0] if new else None
