# verdict: wrong_answer
# hint: going right first counts from the largest value

from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack: list[TreeNode] = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.right
            node = stack.pop()
            k -= 1
            if k:
                node = node.left
                continue
            return node.val
