# verdict: wrong_answer
# hint: the answer can be 0, so 0 cannot mean that nothing was found

from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def find(node: TreeNode | None) -> int:
            nonlocal k
            if node is None:
                return 0
            found = find(node.left)
            if found:
                return found
            k -= 1
            return node.val if k <= 0 else find(node.right)

        return find(root)
