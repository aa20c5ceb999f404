# verdict: wrong_answer
# hint: a city's number says nothing about its distance from 0

from __future__ import annotations


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        return sum(a < b for a, b in connections)
