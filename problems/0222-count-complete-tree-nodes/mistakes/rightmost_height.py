# verdict: wrong_answer
# hint: a complete tree's height is the length of its leftmost path

from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        def height(node: TreeNode | None) -> int:
            return 1 + height(node.right) if node else 0

        def last_number(node: TreeNode, number: int) -> int:
            if node.left is None:
                return number
            if node.right and height(node.right) == height(node.left):
                return last_number(node.right, 2 * number + 1)
            return last_number(node.left, 2 * number)

        return last_number(root, 1) if root else 0
