# verdict: wrong_answer
# hint: a link may lead to a node that has no copy yet

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node | None, Node] = {}
        last = before = Node(0)
        while head:
            last.next = copies[head] = Node(head.val)
            last = last.next
            last.random = copies.get(head.random)
            head = head.next
        return before.next
