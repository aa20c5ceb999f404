"""Builds a balanced shape, and fills it from left to right. O(n)."""

from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        values = iter(nums)

        def build(count: int) -> TreeNode | None:
            if count <= 0:
                return None
            on_left = (count - 1) // 2
            left = build(on_left)
            return TreeNode(next(values), left, build(count - 1 - on_left))

        return build(len(nums))
