# verdict: wrong_answer
# hint: the new stone need not be among the heaviest

from __future__ import annotations


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        stones.sort()
        while len(stones) > 1:
            stones.append(abs(stones.pop() - stones.pop()))
        return stones[0]
