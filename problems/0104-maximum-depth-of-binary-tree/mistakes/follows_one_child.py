# verdict: wrong_answer
# hint: the deeper subtree can be on either side

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        level = [root] if root else []
        depth = 0
        while level:
            depth += 1
            level = [child for node in level for child in (node.left or node.right,) if child]
        return depth
