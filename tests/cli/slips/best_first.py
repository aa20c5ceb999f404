import heapq
from collections import deque


class Solution:
    def maximumMinutes(self, grid):
        rows, columns, never = len(grid), len(grid[0]), 2 * 10**9
        goal = (rows - 1, columns - 1)

        def around(r, c):
            steps = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            return [(y, x) for y, x in steps if 0 <= y < rows and 0 <= x < columns and grid[y][x] != 2]

        fire = {(r, c): 0 for r in range(rows) for c in range(columns) if grid[r][c] == 1}
        queue = deque(fire)
        while queue:
            cell = queue.popleft()
            for near in around(*cell):
                if near not in fire:
                    fire[near] = fire[cell] + 1
                    queue.append(near)
        heap, entered = [(1 - fire.get((0, 0), never), (0, 0), 0)], {(0, 0)}
        while heap:
            lack, cell, time = heapq.heappop(heap)
            if cell == goal:
                return min(max(-lack, -1), 10**9)
            for near in around(*cell):
                if near not in entered:
                    entered.add(near)
                    slack = fire.get(near, never) - time - 1 - (near != goal)
                    heapq.heappush(heap, (max(lack, -slack), near, time + 1))
        return -1
