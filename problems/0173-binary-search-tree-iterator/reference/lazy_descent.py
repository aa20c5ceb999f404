"""Goes down a subtree only when its first value is asked for. O(1) a call, on average."""

from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.unopened = root
        self.ancestors: list[TreeNode] = []

    def next(self) -> int:
        while self.unopened:
            self.ancestors.append(self.unopened)
            self.unopened = self.unopened.left
        node = self.ancestors.pop()
        self.unopened = node.right
        return node.val

    def hasNext(self) -> bool:
        return bool(self.ancestors or self.unopened)
