# verdict: wrong_answer
# hint: going left first follows links on the right that are not set yet

from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if not root:
            return None
        along = root.next
        while along and not (along.left or along.right):
            along = along.next
        cousin = (along.left or along.right) if along else None
        if root.left:
            root.left.next = root.right or cousin
        if root.right:
            root.right.next = cousin
        self.connect(root.left)
        self.connect(root.right)
        return root
