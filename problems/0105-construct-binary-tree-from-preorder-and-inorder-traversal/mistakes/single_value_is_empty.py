# verdict: wrong_answer
# hint: a range that includes both ends holds one node when they are equal

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        position = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(low: int, high: int) -> TreeNode | None:
            if low >= high:
                return None
            node = TreeNode(next(roots))
            node.left = build(low, position[node.val] - 1)
            node.right = build(position[node.val] + 1, high)
            return node

        return build(0, len(inorder) - 1)
