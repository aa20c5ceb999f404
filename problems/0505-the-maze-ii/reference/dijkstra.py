"""Always roll on from the nearest stopping place. O(m·n·max(m, n) log(m·n))."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def shortestDistance(self, maze: list[list[int]], start: list[int], destination: list[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        done = set()
        heap = [(0, start[0], start[1])]
        while heap:
            distance, row, col = heappop(heap)
            if [row, col] == destination:
                return distance
            if (row, col) in done:  # A place is final only when it leaves the heap.
                continue
            done.add((row, col))
            for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                r, c, total = row, col, distance
                while 0 <= r + dr < rows and 0 <= c + dc < cols and maze[r + dr][c + dc] == 0:
                    r, c, total = r + dr, c + dc, total + 1
                if (r, c) not in done:
                    heappush(heap, (total, r, c))
        return -1
