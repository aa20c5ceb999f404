# verdict: wrong_answer
# hint: a variable that is in no equation gives -1, even over itself

from __future__ import annotations

from collections import defaultdict, deque


class Solution:
    def calcEquation(self, equations: list[list[str]], values: list[float], queries: list[list[str]]) -> list[float]:
        ratios: dict[str, dict[str, float]] = defaultdict(dict)
        for (top, bottom), value in zip(equations, values):
            ratios[top][bottom] = value
            ratios[bottom][top] = 1 / value

        def divide(top: str, bottom: str) -> float:
            over = {top: 1.0}
            queue = deque([top])
            while queue:
                name = queue.popleft()
                for other, ratio in ratios.get(name, {}).items():
                    if other not in over:
                        over[other] = over[name] * ratio
                        queue.append(other)
            return over.get(bottom, -1.0)

        return [divide(top, bottom) for top, bottom in queries]
