"""List all the values at the start. O(1)."""

from __future__ import annotations

from collections import deque


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.values: deque[int] = deque()
        self.collect(root)

    def collect(self, node: TreeNode | None) -> None:
        if node:
            self.collect(node.left)
            self.values.append(node.val)
            self.collect(node.right)

    def next(self) -> int:
        return self.values.popleft()

    def hasNext(self) -> bool:
        return bool(self.values)
