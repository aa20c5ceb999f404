# verdict: wrong_answer
# hint: equal neighbours end a run

from __future__ import annotations


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        up = down = longest = 1
        for i in range(1, len(arr)):
            if arr[i] > arr[i - 1]:
                up, down = down + 1, 1
            elif arr[i] <= arr[i - 1]:
                up, down = 1, up + 1
            else:
                up = down = 1
            longest = max(longest, up, down)
        return longest
