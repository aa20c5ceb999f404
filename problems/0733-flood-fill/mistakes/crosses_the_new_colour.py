# verdict: wrong_answer
# hint: a pixel that already has the new colour is not part of the region

from __future__ import annotations

from collections import deque


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, columns = len(image), len(image[0])
        region = {(sr, sc)}
        queue = deque(region)
        while queue:
            r, c = queue.popleft()
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if (
                    0 <= y < rows
                    and 0 <= x < columns
                    and (y, x) not in region
                    and image[y][x] in (image[sr][sc], color)
                ):
                    region.add((y, x))
                    queue.append((y, x))
        for r, c in region:
            image[r][c] = color
        return image
