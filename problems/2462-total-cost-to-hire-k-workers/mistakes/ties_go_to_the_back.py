# verdict: wrong_answer
# hint: on a tie, hire the worker nearest the front

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        middle = deque(costs)
        front: list[int] = []
        back: list[int] = []
        total = 0
        for _ in range(k):
            while middle and len(front) < candidates:
                heappush(front, middle.popleft())
            while middle and len(back) < candidates:
                heappush(back, middle.pop())
            from_front = not back or (front and front[0] < back[0])
            total += heappop(front if from_front else back)
        return total
