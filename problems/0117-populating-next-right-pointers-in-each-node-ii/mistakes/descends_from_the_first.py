# verdict: wrong_answer
# hint: a level's first node may have no children while later ones do

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        node = root
        while node:
            first, last = node, Node()
            while node:
                for child in (node.left, node.right):
                    if child:
                        last.next = child
                        last = child
                node = node.next
            node = first.left or first.right
        return root
