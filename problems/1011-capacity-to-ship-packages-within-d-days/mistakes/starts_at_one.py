# verdict: wrong_answer
# hint: start the search at the heaviest package, since no smaller ship can carry it

from __future__ import annotations


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        def days_needed(capacity: int) -> int:
            needed, load = 1, 0
            for weight in weights:
                if load + weight > capacity:
                    needed, load = needed + 1, 0
                load += weight
            return needed

        low, high = 1, sum(weights)
        while low < high:
            middle = (low + high) // 2
            if days_needed(middle) <= days:
                high = middle
            else:
                low = middle + 1
        return low
