"""Lists the nodes, then searches that list for each end of each edge. O(V · E)."""

from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        old = [node] if node else []
        for each in old:
            old.extend(neighbor for neighbor in each.neighbors if neighbor not in old)
        new = [Node(each.val) for each in old]
        for each, copy in zip(old, new):
            copy.neighbors = [new[old.index(neighbor)] for neighbor in each.neighbors]
        return new[0] if new else None
