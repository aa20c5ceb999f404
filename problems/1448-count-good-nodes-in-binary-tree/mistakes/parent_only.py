# verdict: wrong_answer
# hint: an ancestor above the parent can be larger

from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode | None) -> int:
        good = 0
        stack = [(root, root.val)] if root else []
        while stack:
            node, highest = stack.pop()
            if node.val >= highest:
                good += 1
            for child in (node.left, node.right):
                if child:
                    stack.append((child, node.val))
        return good
