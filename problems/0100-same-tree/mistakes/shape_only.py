# verdict: wrong_answer
# hint: matching places must hold equal values too

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        pairs = [(p, q)]
        while pairs:
            first, second = pairs.pop()
            if first and second:
                pairs += [(first.left, second.left), (first.right, second.right)]
            elif first or second:
                return False
        return True
