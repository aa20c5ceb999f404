# verdict: time_limit
# hint: extending from every start is quadratic; keep the runs that end here

from __future__ import annotations


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        longest = 1
        for start in range(len(arr)):
            last_step = 0
            for end in range(start + 1, len(arr)):
                step = arr[end] - arr[end - 1]
                if step == 0 or step * last_step > 0:
                    break
                last_step = step
                longest = max(longest, end - start + 1)
        return longest
