# verdict: wrong_answer
# hint: the entrance is not an exit, even on the border

from __future__ import annotations

from collections import deque


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, columns = len(maze), len(maze[0])
        steps = {(entrance[0], entrance[1]): 0}
        queue = deque(steps)
        while queue:
            r, c = queue.popleft()
            if r in (0, rows - 1) or c in (0, columns - 1):
                return steps[r, c]
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < columns and maze[y][x] == "." and (y, x) not in steps:
                    steps[y, x] = steps[r, c] + 1
                    queue.append((y, x))
        return -1
