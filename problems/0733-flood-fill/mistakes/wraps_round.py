# verdict: wrong_answer
# hint: index -1 is the far side of the image, not outside it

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
                if -1 <= y < rows and -1 <= x < columns and (y, x) not in region and image[y][x] == image[sr][sc]:
                    region.add((y, x))
                    queue.append((y, x))
        for r, c in region:
            image[r][c] = color
        return image
