# verdict: wrong_answer
# hint: a stack finds a solution, but not the shortest

from __future__ import annotations

from collections import deque


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        wanted = "".join(str(tile) for row in board for tile in row)
        moves = {"123450": 0}
        queue = deque(moves)
        while queue and wanted not in moves:
            tiles = queue.pop()
            gap = tiles.index("0")
            for position, tile in enumerate(tiles):
                if abs(position // 3 - gap // 3) + abs(position % 3 - gap % 3) == 1:
                    slid = tiles.replace("0", "_").replace(tile, "0").replace("_", tile)
                    if slid not in moves:
                        moves[slid] = moves[tiles] + 1
                        queue.append(slid)
        return moves.get(wanted, -1)
