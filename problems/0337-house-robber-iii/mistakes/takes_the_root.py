# verdict: wrong_answer
# hint: the root may be better skipped

from __future__ import annotations


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        def best(node: TreeNode | None) -> tuple[int, int]:
            """The most with `node` taken, and the most with it skipped."""
            if node is None:
                return 0, 0
            left, right = best(node.left), best(node.right)
            taken = node.val + left[1] + right[1]
            skipped = max(left) + max(right)
            return taken, skipped

        return best(root)[0]
