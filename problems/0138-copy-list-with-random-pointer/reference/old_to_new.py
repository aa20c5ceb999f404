"""Makes every node, then sends every link through a map. O(n)."""

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        # Every copy exists by now, so a link that leads forward is no trouble.
        for old, new in copies.items():
            new.next = copies[old.next] if old.next else None
            new.random = copies[old.random] if old.random else None
        return copies[head] if head else None
