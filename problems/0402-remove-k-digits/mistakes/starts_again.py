# verdict: time_limit
# hint: searching from the left for each removal is quadratic; keep a stack

from __future__ import annotations


class Solution:
    def removeKdigits(self, num: str, k: int) -> str:
        for _ in range(k):
            at = 0
            while at + 1 < len(num) and num[at] <= num[at + 1]:
                at += 1
            num = num[:at] + num[at + 1 :]
        return num.lstrip("0") or "0"
