# verdict: wrong_answer
# hint: values may be left in a right subtree when the stack is empty

from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.unopened = root
        self.ancestors: list[TreeNode] = []

    def next(self) -> int:
        while self.unopened:
            self.ancestors.append(self.unopened)
            self.unopened = self.unopened.left
        node = self.ancestors.pop()
        self.unopened = node.right
        return node.val

    def hasNext(self) -> bool:
        return bool(self.ancestors)
