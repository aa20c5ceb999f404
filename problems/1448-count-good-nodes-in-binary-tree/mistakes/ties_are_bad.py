# verdict: wrong_answer
# hint: an ancestor with an equal value does no harm

from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode | None) -> int:
        good = 0
        stack = [(root, root.val)] if root else []
        while stack:
            node, highest = stack.pop()
            if node is root or node.val > highest:
                good += 1
            for child in (node.left, node.right):
                if child:
                    stack.append((child, max(highest, node.val)))
        return good
