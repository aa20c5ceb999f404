from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        first: dict[int, int] = {}
        widest, stack = 0, [(root, 0, 0)]
        while stack:
            node, depth, place = stack.pop()
            if node:
                place -= first.setdefault(depth, place)
                widest = max(widest, place + 1)
                stack += [(node.right, depth + 1, 2 * place + 1), (node.left, depth + 1, 2 * place)]
        return widest
