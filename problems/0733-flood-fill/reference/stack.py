"""Paint each pixel as it goes on to a stack. O(m·n)."""

from __future__ import annotations


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, cols = len(image), len(image[0])
        old = image[sr][sc]
        if old == color:  # The paint could not mark a pixel as visited.
            return image
        image[sr][sc] = color
        stack = [(sr, sc)]
        while stack:
            row, col = stack.pop()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and image[r][c] == old:
                    image[r][c] = color
                    stack.append((r, c))
        return image
