# verdict: wrong_answer
# hint: sort the weights before pairing the two ends

from __future__ import annotations


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:

        light, heavy = 0, len(people) - 1
        boats = 0
        while light <= heavy:
            if people[light] + people[heavy] <= limit:
                light += 1
            heavy -= 1
            boats += 1
        return boats
