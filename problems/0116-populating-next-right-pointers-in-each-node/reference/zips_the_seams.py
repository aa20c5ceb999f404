from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if root:
            left, right = self.connect(root.left), self.connect(root.right)
            while left and right:
                left.next = right
                left, right = left.right, right.left
        return root
