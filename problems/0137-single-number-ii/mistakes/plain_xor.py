# verdict: wrong_answer
# hint: XOR cancels pairs, so one copy of each triple remains

from __future__ import annotations

from functools import reduce
from operator import xor


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return reduce(xor, nums)
