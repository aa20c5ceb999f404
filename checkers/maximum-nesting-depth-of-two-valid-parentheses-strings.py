# for: maxDepthAfterSplit(seq: String) -> Vec<i32>
# constraint: chars(seq) in "()"
# constraint: brackets(seq, balanced)

from __future__ import annotations


def deepest(seq: str, parts: list[int]) -> int:
    depths = [0, 0]
    most = 0
    for bracket, part in zip(seq, parts):
        depths[part] += 1 if bracket == "(" else -1
        most = max(most, depths[part])
    return most


def check(seq: str, expected: list[int], actual: list[int]) -> str | None:
    if len(actual) != len(seq):
        return f"the answer has {len(actual)} entries for {len(seq)} brackets"
    # As seq is balanced, a part that leaves a bracket open makes the other close one too many.
    depths = [0, 0]
    for position, (bracket, part) in enumerate(zip(seq, actual)):
        if part not in (0, 1):
            return f"position {position} holds {part}, which is neither 0 nor 1"
        depths[part] += 1 if bracket == "(" else -1
        if depths[part] < 0:
            return f"the ')' at position {position} goes to part {part}, which has no '(' open"
    depth, best = deepest(seq, actual), deepest(seq, expected)
    if depth > best:
        return f"one part nests {depth} deep, and {best} is possible"
    return None
