"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def levelSums(self, root: TreeNode | None) -> list[int]:
        if not root:
            return []
        below = itertools.zip_longest(self.levelSums(root.left), self.levelSums(root.right), fillvalue=0)
        return [root.val, *(a + b for a, b in below)]
