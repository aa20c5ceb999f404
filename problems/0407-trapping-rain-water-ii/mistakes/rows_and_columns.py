# verdict: wrong_answer
# hint: water can escape round a corner

from __future__ import annotations


class Solution:
    def trapRainWater(self, heightMap: list[list[int]]) -> int:
        columns = list(zip(*heightMap))
        volume = 0
        for r, row in enumerate(heightMap):
            for c, column in enumerate(columns):
                volume += min(max(row[: c + 1]), max(row[c:]), max(column[: r + 1]), max(column[r:])) - row[c]
        return volume
