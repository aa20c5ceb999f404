# verdict: time_limit
# hint: each subtree is solved again for its parent and its grandparent; return both totals at once

from __future__ import annotations


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        taken = root.val
        for child in (root.left, root.right):
            if child:
                taken += self.rob(child.left) + self.rob(child.right)
        return max(taken, self.rob(root.left) + self.rob(root.right))
