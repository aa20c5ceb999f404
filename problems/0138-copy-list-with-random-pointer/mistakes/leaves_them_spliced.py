# verdict: wrong_answer
# hint: the original's `next` links must be put back

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        node = head
        while node:
            node.next = Node(node.val, node.next)
            node = node.next.next
        last = before = Node(0)
        node = head
        while node and node.next:
            last.next = node.next
            last = last.next
            last.random = node.random.next if node.random else None
            node = last.next
        return before.next
