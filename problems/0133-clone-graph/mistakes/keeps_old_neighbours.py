# verdict: wrong_answer
# hint: the copy's neighbours must be copies

from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        return Node(node.val, list(node.neighbors)) if node else None
