# verdict: wrong_answer
# hint: every node must be balanced, not only the root

from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 1 + max(height(node.left), height(node.right)) if node else 0


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        if root is None:
            return True
        close = abs(height(root.left) - height(root.right)) <= 1
        return close
