"""Uses all the new keys at once, until there are none. O(n + k)."""

from __future__ import annotations


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        held, new = {0}, {0}
        while new:
            new = {key for room in new for key in rooms[room]} - held
            held |= new
        return len(held) == len(rooms)
