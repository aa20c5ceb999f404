"""An ordinary, untuned Python solution to every shipped problem. The time limits must let each one pass."""

from collections import OrderedDict, defaultdict, deque
from math import inf

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def near(grid, r, c, moves=SIDES):
    return [(r + y, c + x) for y, x in moves if 0 <= r + y < len(grid) and 0 <= c + x < len(grid[0])]


def cells(grid, value):
    return [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value]


def spread(grid, sources, allowed, moves=SIDES):
    times = dict.fromkeys(sources, 0)
    queue = deque(times)
    while queue:
        here = queue.popleft()
        for r, c in near(grid, *here, moves):
            if (r, c) not in times and allowed(r, c, times[here] + 1):
                times[r, c] = times[here] + 1
                queue.append((r, c))
    return times


class Solution:
    def minimumSeconds(self, land):
        water = spread(land, cells(land, "*"), lambda r, c, t: land[r][c] == ".")
        walk = spread(land, cells(land, "S"), lambda r, c, t: land[r][c] != "X" and t < water.get((r, c), inf))
        return walk.get(cells(land, "D")[0], -1)

    def escapeFromFire(self, grid):
        fire = spread(grid, cells(grid, "F"), lambda r, c, t: grid[r][c] != "#")
        dave = spread(grid, cells(grid, "D"), lambda r, c, t: grid[r][c] != "#" and t < fire.get((r, c), inf))
        return dave.get(cells(grid, "E")[0], -1)

    def escapeIsland(self, length, start, pace, burn):
        times = []
        for p in range(1, length):
            brand = max(abs(start - p), (p - 1) * pace) + 1
            for q in range(p, length - 1):
                lit = brand + q - p + 1
                if brand < p * pace and lit + burn <= q * pace:
                    times.append(lit + burn)
        return min(times, default=-1)

    def maximumMinutes(self, grid):
        m, n = len(grid), len(grid[0])
        house = (m - 1, n - 1)
        burns = spread(grid, cells(grid, 1), lambda r, c, t: grid[r][c] == 0)

        def dies(wait):
            def safe(r, c, t):
                return grid[r][c] == 0 and wait + t - ((r, c) == house) < burns.get((r, c), inf)

            return house not in spread(grid, [(0, 0)], safe)

        top = m * n
        low, high = -1, top
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (low, middle - 1) if dies(middle) else (middle, high)
        return 10**9 if low == top else low

    def orangesRotting(self, grid):
        rots = spread(grid, cells(grid, 2), lambda r, c, t: grid[r][c] == 1)
        return max(rots.values(), default=0) if all(cell in rots for cell in cells(grid, 1)) else -1

    def shortestPath(self, grid, k):
        m, n = len(grid), len(grid[0])
        states, seen = deque([(0, 0, k, 0)]), {(0, 0, k)}
        while states:
            r, c, left, steps = states.popleft()
            if (r, c) == (m - 1, n - 1):
                return steps
            for y, x in near(grid, r, c):
                state = (y, x, left - grid[y][x])
                if state[2] >= 0 and state not in seen:
                    seen.add(state)
                    states.append((*state, steps + 1))
        return -1

    def snakesAndLadders(self, board):
        line = [0] + [to for i, row in enumerate(board[::-1]) for to in (row[::-1] if i % 2 else row)]
        goal, rolls, todo = len(line) - 1, {1: 0}, [1]
        for at in todo:
            for landed in range(at + 1, min(at + 6, goal) + 1):
                to = line[landed] if line[landed] > 0 else landed
                if to not in rolls:
                    rolls[to] = rolls[at] + 1
                    todo.append(to)
        return rolls.get(goal, -1)

    def twoSum(self, nums, target):
        places = {n: i for i, n in enumerate(nums)}
        return next((i, places[target - n]) for i, n in enumerate(nums) if places.get(target - n, i) != i)

    def groupAnagrams(self, strs):
        groups = defaultdict(list)
        for word in strs:
            groups["".join(sorted(word))].append(word)
        return groups.values()

    def levelOrder(self, root):
        levels, level = [], [root] if root else []
        while level:
            levels.append([node.val for node in level])
            level = [child for node in level for child in (node.left, node.right) if child]
        return levels

    def averageOfLevels(self, root):
        return [sum(level) / len(level) for level in self.levelOrder(root)]

    def ladderLength(self, beginWord, endWord, wordList):
        words, level, length = set(wordList), {beginWord}, 1
        while level and endWord not in level:
            level = {w[:i] + chr(c) + w[i + 1 :] for w in level for i in range(len(w)) for c in range(97, 123)} & words
            words -= level
            length += 1
        return length if level else 0

    def numIslands(self, grid):
        seen, islands = set(), 0
        for cell in cells(grid, "1"):
            if cell not in seen:
                seen.update(spread(grid, [cell], lambda r, c, t: grid[r][c] == "1"))
                islands += 1
        return islands

    def reverseList(self, head, done=None):
        if not head:
            return done
        rest, head.next = head.next, done
        return self.reverseList(rest, head)

    def findOrder(self, numCourses, prerequisites):
        needs = [set() for _ in range(numCourses)]
        for later, earlier in prerequisites:
            needs[later].add(earlier)
        order = [course for course in range(numCourses) if not needs[course]]
        for taken in order:
            for course, waiting in enumerate(needs):
                if taken in waiting:
                    waiting.remove(taken)
                    order += [] if waiting else [course]
        return order if len(order) == numCourses else []

    def invertTree(self, root):
        if root:
            root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root

    def wallsAndGates(self, rooms):
        for (r, c), steps in spread(rooms, cells(rooms, 0), lambda r, c, t: rooms[r][c] > 0).items():
            rooms[r][c] = steps

    def pacificAtlantic(self, heights):
        def climb(row, column):
            stack = [(r, column) for r in range(len(heights))] + [(row, c) for c in range(len(heights[0]))]
            wet = set(stack)
            for r, c in stack:
                higher = {(y, x) for y, x in near(heights, r, c) if heights[y][x] >= heights[r][c]} - wet
                wet |= higher
                stack += higher
            return wet

        return list(climb(0, 0) & climb(len(heights) - 1, len(heights[0]) - 1))

    def shortestPathBinaryMatrix(self, grid):
        moves = SIDES + [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        reached = spread(grid, [] if grid[0][0] else [(0, 0)], lambda r, c, t: grid[r][c] == 0, moves)
        return reached.get((len(grid) - 1, len(grid) - 1), -2) + 1


class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.entries = capacity, OrderedDict()

    def get(self, key):
        if key in self.entries:
            self.entries.move_to_end(key)
        return self.entries.get(key, -1)

    def put(self, key, value):
        self.entries[key] = value
        self.entries.move_to_end(key)
        if len(self.entries) > self.capacity:
            self.entries.popitem(last=False)
