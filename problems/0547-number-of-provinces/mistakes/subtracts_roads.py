# verdict: wrong_answer
# hint: a road that closes a cycle joins nothing new

from __future__ import annotations


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        n = len(isConnected)
        return max(1, n - (sum(map(sum, isConnected)) - n) // 2)
