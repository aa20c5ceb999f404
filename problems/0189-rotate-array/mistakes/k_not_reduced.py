# verdict: wrong_answer
# hint: `k` can be larger than the length

from __future__ import annotations


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        nums[:] = nums[-k:] + nums[:-k]
