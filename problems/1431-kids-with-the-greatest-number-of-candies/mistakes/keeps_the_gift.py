# verdict: wrong_answer
# hint: each gift is only imagined, and does not change the others' counts

from __future__ import annotations


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        answer = []
        for child in range(len(candies)):
            candies[child] += extraCandies
            answer.append(candies[child] == max(candies))
        return answer
