"""Keep the last node of each level. O(n)."""

from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)  # It hides the rest of its level.
            below = []
            for node in level:
                if node.left:
                    below.append(node.left)
                if node.right:
                    below.append(node.right)
            level = below
        return view
