# verdict: wrong_answer
# hint: pixels that touch only at a corner are not joined

from __future__ import annotations

from collections import deque
from itertools import product


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, columns = len(image), len(image[0])
        region = {(sr, sc)}
        queue = deque(region)
        while queue:
            r, c = queue.popleft()
            for y, x in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if 0 <= y < rows and 0 <= x < columns and (y, x) not in region and image[y][x] == image[sr][sc]:
                    region.add((y, x))
                    queue.append((y, x))
        for r, c in region:
            image[r][c] = color
        return image
