"""The same walk, by Morris's threads. O(n)."""

from __future__ import annotations


class Solution:
    def recoverTree(self, root: TreeNode | None) -> None:
        previous: TreeNode | None = None
        first = second = None
        while root:
            last = root.left
            while last and last.right and last.right is not root:
                last = last.right
            if last and last.right is None:
                last.right, root = root, root.left  # A thread, by which to come back.
                continue
            if last:
                last.right = None
            if previous and previous.val > root.val:
                first, second = first or previous, root
            previous, root = root, root.right
        if first and second:
            first.val, second.val = second.val, first.val
