# verdict: wrong_answer
# hint: the right subtree goes after the whole of the left one

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        while root:
            if root.left:
                last = root.left
                if last.right:
                    last = last.right
                last.right = root.right
                root.right, root.left = root.left, None
            root = root.right
