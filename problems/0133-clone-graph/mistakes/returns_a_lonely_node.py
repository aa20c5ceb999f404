# verdict: wrong_answer
# hint: a node with no neighbours needs a copy too

from __future__ import annotations

from collections import deque


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if not node or not node.neighbors:
            return node
        copies = {node: Node(node.val)}
        queue = deque([node])
        while queue:
            old = queue.popleft()
            for neighbor in old.neighbors:
                if neighbor not in copies:
                    copies[neighbor] = Node(neighbor.val)
                    queue.append(neighbor)
                copies[old].neighbors.append(copies[neighbor])
        return copies[node]
