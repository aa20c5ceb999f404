# verdict: wrong_answer
# hint: a step that does not alternate ends the run

from __future__ import annotations


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        up = down = longest = 1
        for i in range(1, len(arr)):
            if arr[i] > arr[i - 1]:
                up, down = down + 1, down
            elif arr[i] < arr[i - 1]:
                up, down = up, up + 1
            else:
                up = down = 1
            longest = max(longest, up, down)
        return longest
