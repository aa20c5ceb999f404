# verdict: wrong_answer
# hint: the right subtree must be kept before it is overwritten

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        while root:
            if root.left:
                last = root.left
                while last.right:
                    last = last.right
                root.right, root.left = root.left, None
            root = root.right
