# for: buildArray(target: Vec<i32>, n: i32) -> Vec<String>

from __future__ import annotations


def check(given: tuple[list[int], int], expected: list[str], actual: list[str]) -> str | None:
    target, n = given
    stack: list[int] = []
    last_read = 0
    for position, operation in enumerate(actual):
        if stack == target:
            return f"operation {position} comes after the stack already equals the target"
        if operation == "Push":
            if last_read == n:
                return f"operation {position} pushes after the stream has run out"
            last_read += 1
            stack.append(last_read)
        elif operation == "Pop":
            if not stack:
                return f"operation {position} pops an empty stack"
            stack.pop()
        else:
            return f'operation {position} is neither "Push" nor "Pop"'
    if stack != target:
        return f"the stack ends as {stack}"
    return None
