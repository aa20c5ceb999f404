from __future__ import annotations


class Solution:
    def sumsTo(self, total: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def explore(start: int, left: int) -> None:
            if left == 0:
                found.append(path.copy())
                return
            for number in range(start, left + 1):  # A larger number is hopeless.
                path.append(number)  # Choose,
                explore(number + 1, left - number)  # explore,
                path.pop()  # and undo.

        explore(1, total)
        return found
