class Solution:
    def snakesAndLadders(self, board):
        jumps = [0]
        for level, row in enumerate(reversed(board)):
            jumps += row[::-1] if level % 2 else row
        last, squares = len(jumps) - 1, {1}
        # It would go round for ever. Failing instead spares the test a wait.
        for rolls in range(2 * last):
            if last in squares:
                return rolls
            reached = {to for square in squares for to in range(square + 1, min(square + 6, last) + 1)}
            after = {to if jumps[to] == -1 else jumps[to] for to in reached}
            if after == squares:
                return -1
            squares = after
        raise RuntimeError("no end")
