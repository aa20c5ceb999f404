# verdict: wrong_answer
# hint: a later room can hold the key to an earlier one

from __future__ import annotations


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        held = {0}
        for room, keys in enumerate(rooms):
            if room not in held:
                return False
            held.update(keys)
        return True
