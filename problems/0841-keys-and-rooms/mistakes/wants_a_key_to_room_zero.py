# verdict: wrong_answer
# hint: room 0 is open from the start

from __future__ import annotations


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        held, new = {*rooms[0]}, {*rooms[0]}
        while new:
            new = {key for room in new for key in rooms[room]} - held
            held |= new
        return len(held) == len(rooms)
