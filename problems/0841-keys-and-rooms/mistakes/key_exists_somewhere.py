# verdict: wrong_answer
# hint: a key is of no use in a room that you cannot open

from __future__ import annotations


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        return len({0} | {key for room, keys in enumerate(rooms) for key in keys if key != room}) == len(rooms)
