"""Link each level's list. O(n)."""

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        level = [root] if root else []
        while level:
            for node, after in zip(level, level[1:]):
                node.next = after
            level = [child for node in level for child in (node.left, node.right) if child]
        return root
