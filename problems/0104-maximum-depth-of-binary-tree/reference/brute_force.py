"""Lists every downward path from the root. O(nh)."""

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        paths = [[root]] if root else []
        longest = 0
        while paths:
            path = paths.pop()
            longest = max(longest, len(path))
            paths += [[*path, child] for child in (path[-1].left, path[-1].right) if child]
        return longest
