# verdict: wrong_answer
# hint: values repeat, so they cannot tell which node a link leads to

from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        by_value = {new.val: new for new in copies.values()}
        for old, new in copies.items():
            new.next = copies[old.next] if old.next else None
            new.random = by_value[old.random.val] if old.random else None
        return copies[head] if head else None
