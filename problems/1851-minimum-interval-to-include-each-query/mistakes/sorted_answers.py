# verdict: wrong_answer
# hint: the answers must follow the original order of the queries

from __future__ import annotations

from bisect import bisect_left, bisect_right


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        unanswered = sorted(set(queries))
        sizes: dict[int, int] = {}
        for left, right in sorted(intervals, key=lambda interval: interval[1] - interval[0]):
            first, after = bisect_left(unanswered, left), bisect_right(unanswered, right)
            for query in unanswered[first:after]:
                sizes[query] = right - left + 1
            # Deleting shifts the rest of the list, but as one fast block copy.
            del unanswered[first:after]
        return [sizes.get(query, -1) for query in sorted(queries)]
