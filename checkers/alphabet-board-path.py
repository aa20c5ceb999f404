# for: alphabetBoardPath(target: String) -> String

from __future__ import annotations

from string import ascii_lowercase

LETTER_AT = {divmod(index, 5): letter for index, letter in enumerate(ascii_lowercase)}
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def check(target: str, expected: str, actual: str) -> str | None:
    row = column = typed = 0
    for position, move in enumerate(actual):
        if move in STEPS:
            row, column = row + STEPS[move][0], column + STEPS[move][1]
            if (row, column) not in LETTER_AT:
                return f"the {move!r} at position {position} leaves the board"
        elif move != "!":
            return f"position {position} holds {move!r}, which is not a move"
        elif typed == len(target):
            return f"the '!' at position {position} adds a letter after the target is complete"
        elif LETTER_AT[row, column] != target[typed]:
            return f"the '!' at position {position} adds {LETTER_AT[row, column]!r} where {target[typed]!r} is due"
        else:
            typed += 1
    if typed < len(target):
        return f"the moves add only {typed} of the {len(target)} letters"
    if len(actual) > len(expected):
        return f"the path has {len(actual)} moves, and {len(expected)} are enough"
    return None
