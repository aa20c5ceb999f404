# verdict: wrong_answer
# hint: you must be able to walk to the cell behind the box

from __future__ import annotations

from collections import deque


class Solution:
    def minPushBox(self, grid: list[list[str]]) -> int:
        floor = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != "#"}
        place = {cell: at for at, cell in floor.items()}

        def walkable(player: tuple[int, int], box: tuple[int, int]) -> set[tuple[int, int]]:
            reached, waiting = {player}, [player]
            while waiting:
                r, c = waiting.pop()
                for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if cell in floor and cell != box and cell not in reached:
                        reached.add(cell)
                        waiting.append(cell)
            return reached

        seen = set()
        queue = deque([(place["B"], place["S"], 0)])
        while queue:
            box, player, pushes = queue.popleft()
            if box == place["T"]:
                return pushes
            r, c = box
            for y, x in set(floor).intersection(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))):
                ahead = (2 * r - y, 2 * c - x)
                if ahead in floor and (ahead, box) not in seen:
                    seen.add((ahead, box))
                    queue.append((ahead, box, pushes + 1))
        return -1
