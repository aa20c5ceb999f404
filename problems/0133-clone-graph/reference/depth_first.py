"""A search with a map from old nodes to new. O(V + E)."""

from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def clone(old: Node) -> Node:
            if old not in copies:
                copies[old] = Node(old.val)  # First, since a cycle may lead back here.
                for neighbor in old.neighbors:
                    copies[old].neighbors.append(clone(neighbor))
            return copies[old]

        return clone(node) if node else None
