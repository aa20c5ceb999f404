# verdict: wrong_answer
# hint: every node must be balanced

from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        values = iter(nums)

        def build(count: int) -> TreeNode | None:
            if count <= 0:
                return None
            on_left = (count - 1) // 2 if count == len(nums) else 0
            left = build(on_left)
            return TreeNode(next(values), left, build(count - 1 - on_left))

        return build(len(nums))
