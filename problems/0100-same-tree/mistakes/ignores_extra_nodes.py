# verdict: wrong_answer
# hint: a node that only one tree has is a difference

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        pairs = [(p, q)]
        while pairs:
            first, second = pairs.pop()
            if first and second:
                if first.val != second.val:
                    return False
                pairs += [(first.left, second.left), (first.right, second.right)]
            elif first:
                return False
        return True
