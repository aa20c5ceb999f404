from __future__ import annotations

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n, unreached = len(board), 1000000
        rolls = [0] + [unreached] * (n * n - 1)
        queue = deque([0])
        while queue:
            square = queue.popleft()
            for reached in range(square + 1, min(square + 7, n * n)):
                level, step = divmod(reached, n)
                jump = board[n - 1 - level][n - 1 - step if level % 2 else step]
                end = reached if jump < 0 else jump - 1
                if rolls[end] == unreached:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return -1 if rolls[-1] == unreached else rolls[-1]
