# verdict: wrong_answer
# hint: the last level may be only partly filled

from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        return 1 + 2 * self.countNodes(root.left) if root else 0
