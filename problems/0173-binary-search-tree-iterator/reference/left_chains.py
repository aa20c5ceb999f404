"""A paused inorder traversal. O(1)."""

from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.stack: list[TreeNode] = []
        self.push_left(root)

    def push_left(self, node: TreeNode | None) -> None:
        while node:
            self.stack.append(node)
            node = node.left

    def next(self) -> int:
        node = self.stack.pop()
        self.push_left(node.right)  # Its right subtree comes before the rest of the stack.
        return node.val

    def hasNext(self) -> bool:
        return bool(self.stack)
