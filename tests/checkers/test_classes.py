"""The checkers of classes, and the test of fairness that the random ones share."""

import itertools
import math
import unittest
from random import Random

from loading import load

COLLECTION = "insert-delete-getrandom-o1-duplicates-allowed"
NODE = "linked-list-random-node"
SHUFFLE = "shuffle-an-array"
INDEX = "random-pick-index"
ALL_ONE = "all-oone-data-structure"
CIRCLE = "generate-random-point-in-a-circle"
RECTANGLES = "random-point-in-non-overlapping-rectangles"
FLIP = "random-flip-matrix"
BLACKLIST = "random-pick-with-blacklist"

FULL_SIZE = 30_000


def calls(names, *arguments):
    """The calls at the end, for which no arguments are given, have none."""
    names = ["Constructor", *names.split()]
    return names, [*arguments] + [[]] * (len(names) - len(arguments))


# A checker, its calls, two right lists of answers, and wrong ones by words of their reasons.
# The constructor's answer is left out.
# fmt: off
ANSWERS = [
    (COLLECTION, calls("insert insert insert remove remove getRandom", [], [4], [4], [1], [4], [9]),
        [True, False, True, True, False, 4], [True, False, True, True, False, 1], {
        "insert(4), must return false": [True, True, True, True, False, 4],
        "remove(9), must return false": [True, False, True, True, True, 4],
        "drew 9": [True, False, True, True, False, 9], "drew True": [True, False, True, True, False, True]}),
    (NODE, calls("getRandom", [[5, 8]]), [5], [8], {"drew 6": [6], "drew [5]": [[5]]}),
    (SHUFFLE, calls("shuffle reset", [[7, 3]]), [[7, 3], [7, 3]], [[3, 7], [7, 3]], {
        "call 1": [[3, 3], [7, 3]], "each value": [[3, None], [7, 3]], "original order": [[3, 7], [3, 7]]}),
    (INDEX, calls("pick", [[6, 2, 6]], [6]), [0], [2], {"picked 1": [1], "picked -1": [-1], "picked 3": [3]}),
    (ALL_ONE, calls("getMinKey inc inc inc inc dec getMaxKey", [], [], ["x"], ["y"], ["z"], ["z"], ["z"]),
        [""] + [None] * 5 + ["x"], [""] + [None] * 5 + ["z"], {
        "no key": ["x"] + [None] * 5 + ["x"], "not a key": [""] + [None] * 5 + [""], "[]": [""] + [None] * 5 + [[]]}),
    (ALL_ONE, calls("inc inc inc inc getMinKey", [], ["x"], ["y"], ["y"], ["z"]),
        [None] * 4 + ["x"], [None] * 4 + ["z"], {"count is 2": [None] * 4 + ["y"]}),
    (CIRCLE, calls("randPoint", [5.0, 10.0, 0.0]), [[10.0, 0.5]], [[13, -4.000001]], {
        "outside": [[13.0, 4.001]], "a point": [[10.0]], "[x, y]": [["nan", 0.0]], "must return": [[10**400, 0]]}),
    (RECTANGLES, calls("pick", [[[0, 0, 1, 1], [3, 0, 4, 2]]]), [[0, 0]], [[4, 2]], {
        "no rectangle": [[2, 1]], "two integer": [[0.5, 1]], "a point": [None]}),
    (FLIP, calls("flip flip reset flip", [1, 2]), [[0, 0], [0, 1], None, [0, 0]], [[0, 1], [0, 0], None, [0, 0]], {
        "already": [[0, 0], [0, 0], None, [0, 0]], "outside": [[1, 0], [0, 0], None, [0, 0]],
        "two integers": [[0, 0], [0, 1], None, 0]}),
    (BLACKLIST, calls("pick", [3, [1]]), [0], [2], {"blacklist": [1], "0 to 2": [3], "picked '0'": ["0"]}),
]
# fmt: on

# A checker, and calls that break its promise.
BROKEN_PROMISES = [
    (COLLECTION, calls("insert remove getRandom", [], [1], [1])),
    (INDEX, calls("pick pick", [[3, 4]], [3], [-8])),
    (ALL_ONE, calls("inc dec dec", [], ["x"], ["x"], ["x"])),
    (RECTANGLES, calls("pick", [[[0, 0, 2, 2], [2, 2, 3, 3]]])),
    (RECTANGLES, calls("pick", [[[0, 2, 5, 3], [2, 0, 3, 5]]])),
    (FLIP, calls("flip reset flip flip flip", [2, 1])),
]


# Each player answers a list of calls, fairly or with a bias that a real solution could have.


def play_collection(rng, given, is_fair):
    held = []
    for name, arguments in list(zip(*given))[1:]:
        if name == "getRandom":
            yield rng.choice(held if is_fair else sorted(set(held)))
        elif name == "insert":
            yield arguments[0] not in held
            held += arguments
        else:
            yield arguments[0] in held
            if arguments[0] in held:
                held.remove(arguments[0])


def play_node(rng, given, is_fair):
    [values], *draws = given[1]
    return [rng.choice(values if is_fair else values[:-1]) for _ in draws]


def play_shuffle(rng, given, is_fair):
    [nums] = given[1][0]
    order = list(nums)
    for name in given[0][1:]:
        if name == "shuffle":
            for at in range(len(order)):
                other = rng.randrange(at if is_fair else 0, len(order))
                order[at], order[other] = order[other], order[at]
        yield list(order if name == "shuffle" else nums)


def play_index(rng, given, is_fair):
    [nums], *picks = given[1]
    for [target] in picks:
        indexes = [index for index, value in enumerate(nums) if value == target]
        yield rng.choice(indexes if is_fair else indexes + indexes[:1])


def play_circle(rng, given, is_fair):
    (radius, x, y), *draws = given[1]
    for _ in draws:
        distance, angle = radius * rng.random() ** (0.5 if is_fair else 1), rng.uniform(0, math.tau)
        yield [x + distance * math.cos(angle), y + distance * math.sin(angle)]


def play_rectangles(rng, given, is_fair):
    [rects], *picks = given[1]
    weights = [(x - a + is_fair) * (y - b + is_fair) for a, b, x, y in rects]
    return [[rng.randint(a, x), rng.randint(b, y)] for a, b, x, y in rng.choices(rects, weights, k=len(picks))]


def play_flip(rng, given, is_fair):
    m, n = given[1][0]
    flipped = set()
    for name in given[0][1:]:
        if name == "reset":
            flipped.clear()
            yield None
            continue
        cell = rng.randrange(m * n)
        while cell in flipped:
            cell = rng.randrange(m * n) if is_fair else (cell + 1) % (m * n)
        flipped.add(cell)
        yield list(divmod(cell, n))


def play_blacklist(rng, given, is_fair):
    (n, blacklist), *picks = given[1]
    for _ in picks:
        value = rng.randrange(n)
        while value in blacklist:
            value = rng.randrange(n) if is_fair else (value + 1) % n
        yield value


PLAYERS = [
    (COLLECTION, "shape_many_draws", play_collection),
    (NODE, "shape_many_draws", play_node),
    (SHUFFLE, "shape_shuffles_and_resets", play_shuffle),
    (INDEX, "shape_many_picks", play_index),
    (CIRCLE, "shape_many_points", play_circle),
    (RECTANGLES, "shape_many_picks", play_rectangles),
    (FLIP, "shape_filled_matrix", play_flip),
    (BLACKLIST, "shape_many_picks", play_blacklist),
]


def judge(slug, given, expected, actual):
    return load(slug).check(given, [None, *expected], [None, *actual])


class Answers(unittest.TestCase):
    def test_another_right_answer_is_accepted(self):
        for slug, given, expected, other, _ in ANSWERS:
            with self.subTest(slug=slug):
                self.assertIsNone(judge(slug, given, expected, other))

    def test_a_wrong_answer_is_refused_with_its_reason(self):
        for slug, given, expected, _, wrong in ANSWERS:
            for words, actual in {**wrong, "answers to": expected[:-1]}.items():
                with self.subTest(slug=slug, actual=actual):
                    self.assertIn(words, judge(slug, given, expected, actual) or "")


class Promises(unittest.TestCase):
    def test_calls_that_break_the_promise_are_refused_until_they_are_repaired(self):
        for slug, given in BROKEN_PROMISES:
            with self.subTest(slug=slug):
                checker = load(slug)
                self.assertIsInstance(checker.validate(given), str)
                self.assertIsNone(checker.validate(checker.repair(given)))

    def test_repair_leaves_time_to_scan_a_long_input_at_each_call(self):
        values = [1] * 10_000
        for slug, arguments in ((NODE, []), (INDEX, [1])):
            with self.subTest(slug=slug):
                given = calls("draw " * 999, [values], *[arguments] * 999)
                self.assertEqual(load(slug).repair(given), calls("draw " * 20, [values], *[arguments] * 20))

    def test_shapes_keep_the_promise(self):
        for slug, _ in BROKEN_PROMISES:
            checker = load(slug)
            for name in filter(lambda name: name.startswith("shape_"), vars(checker)):
                for size in (0, 5, 40, 1000):
                    with self.subTest(slug=slug, shape=name, size=size):
                        self.assertIsNone(checker.validate(getattr(checker, name)(Random(size), size)))


class Fairness(unittest.TestCase):
    def play(self, slug, shape, player, is_fair):
        given = getattr(load(slug), shape)(Random(1), FULL_SIZE)
        return judge(slug, given, [], player(Random(2), given, is_fair))

    def test_fair_draws_are_accepted(self):
        for slug, shape, player in PLAYERS:
            with self.subTest(slug=slug):
                self.assertIsNone(self.play(slug, shape, player, True))

    def test_a_shape_has_enough_draws_to_show_a_plausible_bias(self):
        for slug, shape, player in PLAYERS:
            with self.subTest(slug=slug):
                self.assertIn("not fair", self.play(slug, shape, player, False) or "")

    def test_a_shuffle_or_a_first_flip_that_never_changes_is_refused(self):
        self.assertIn("gave (1, 2)", judge(SHUFFLE, calls("shuffle " * 99, [[1, 2]]), [], [[1, 2]] * 99))
        self.assertIn("first flip", judge(FLIP, calls("flip reset " * 99, [2, 2]), [], [[0, 1], None] * 99))

    def test_flips_that_walk_back_to_a_free_cell_are_refused(self):
        given = calls("flip " * 900, [1, 900])
        mirrored = [[0, 899 - j] for _, j in play_flip(Random(4), given, False)]
        self.assertIn("just before a 1", judge(FLIP, given, [], mirrored))

    def test_points_that_avoid_some_directions_are_refused(self):
        given = calls("randPoint " * 2000, [1.0, 0.0, 0.0])
        upper_half = [[x, abs(y)] for x, y in play_circle(Random(5), given, True)]
        self.assertIn("in sector", judge(CIRCLE, given, [], upper_half))

    def test_draws_that_take_turns_are_refused(self):
        reason = load("fairness").unfairness("pick", [0, 1, 2] * 400, range(3), lambda _: 1 / 3)
        self.assertIn("follows a pattern", reason)

    def test_an_outcome_that_never_comes_is_named(self):
        draws = Random(3).choices(range(19), k=2000)
        self.assertIn("0 of 2000 draws gave 19", load("fairness").unfairness("pick", draws, range(20), lambda _: 0.05))

    def test_draws_from_a_vast_range_are_accepted_without_listing_it(self):
        self.assertIsNone(load("fairness").unfairness("pick", range(99), itertools.count(), lambda _: 1e-60))

    def test_a_fair_count_is_refused_less_than_once_in_ten_to_the_fifteenth(self):
        is_unfair = load("fairness").is_unfair
        for trials, sides in itertools.product((20, 300, 1000), (2, 7, 10**4)):
            refused = [count for count in range(trials + 1) if is_unfair(count, trials, 1 / sides)]
            ways = sum(math.comb(trials, count) * (sides - 1) ** (trials - count) for count in refused)
            self.assertLess(ways * sides * 10**15, sides**trials)
