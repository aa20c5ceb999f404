# verdict: wrong_answer
# hint: in a balanced tree, the longest and shortest ways down can differ by more than one

from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def depths(node: TreeNode | None, depth: int) -> list[int]:
            return depths(node.left, depth + 1) + depths(node.right, depth + 1) if node else [depth]

        found = depths(root, 0)
        return max(found) - min(found) <= 1
