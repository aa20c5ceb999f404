"""The promises that checkers of constructions keep, and the inputs that they draw."""

import copy
import itertools
import random
import unittest

from loading import load

# For each checker, an input that keeps its promise, and some that break it.
PROMISES = {
    "smallest-sufficient-team": (
        (["a", "b"], [["b"], [], ["a"]]),
        [(["a"], [["a", "z"]]), (["a", "b"], [["a"], []]), (["a"], [])],
    ),
    "group-the-people-given-the-group-size-they-belong-to": ([2, 1, 2], [[2, 2, 2], [3, 3, 1], [0, 9]]),
    "replace-all-s-to-avoid-consecutive-repeating-characters": ("a??a", ["aa", "?bbbbb"]),
    "restore-the-array-from-adjacent-pairs": (
        [[3, 1], [2, 1]],
        [
            [],
            [[1]],
            [[1, 1]],
            [[1, 2], [2, 1]],
            [[1, 2], [3, 4]],
            [[1, 2], [1, 3], [1, 4]],
            [[0, 1], [1, 2], [2, 3], [3, 1]],
        ],
    ),
    "find-a-peak-element-ii": ([[1, 2], [2, 1]], [[[4, 4]], [[1, 2], [3, 2]], [[100_000] * 3]]),
    "find-array-given-subset-sums": (
        (2, [-1, 2, 0, 1]),
        [(1, [1, 2]), (2, [0, 1]), (2, [0, 1, 2, 4]), (2, [0, 0, 0, 1]), (-1, [])],
    ),
    "recover-the-original-array": ([9, 1, 5, 5], [[], [3, 3], [1, 2], [1, 3, 3, 3], [10**9, 10**9]]),
    "construct-2d-grid-matching-graph-layout": (
        (4, [[0, 2], [1, 2], [1, 3], [0, 3]]),
        [(0, []), (2, [[0, 5]]), (3, [[0, 1]]), (3, [[0, 1], [1, 2], [0, 2]]), (4, [[0, 1], [0, 2], [0, 3]])],
    ),
}


def draws(shape):
    return [shape(random.Random(seed), size) for size in (0, 1, 2, 3) for seed in range(10)]


class Promises(unittest.TestCase):
    def test_an_input_that_keeps_its_promise_is_accepted_and_left_alone(self):
        for slug, (good, _) in PROMISES.items():
            with self.subTest(slug):
                checker = load(slug)
                self.assertIsNone(checker.validate(good))
                self.assertEqual(checker.repair(copy.deepcopy(good)), good)

    def test_an_input_that_breaks_its_promise_is_refused_until_it_is_repaired(self):
        for slug, (_, broken) in PROMISES.items():
            checker = load(slug)
            for given in broken:
                with self.subTest(slug, given=given):
                    self.assertIsInstance(checker.validate(given), str)
                    self.assertIsNone(checker.validate(checker.repair(copy.deepcopy(given))))

    def test_shapes_keep_the_promise(self):
        for slug in PROMISES:
            checker = load(slug)
            shapes = [hook for name, hook in vars(checker).items() if name.startswith("shape_")]
            for shape, size in itertools.product(shapes, (0, 1, 2, 5, 12, 40, 300)):
                with self.subTest(slug, size=size):
                    self.assertIsNone(checker.validate(shape(random.Random(size), size)))


class SolvableShapes(unittest.TestCase):
    def assert_has_an_answer(self, checker, given, candidates):
        self.assertTrue(any(checker.check(given, [], list(answer)) is None for answer in candidates), given)

    def test_drawn_items_can_be_sorted(self):
        checker = load("sort-items-by-groups-respecting-dependencies")
        for given in draws(checker.shape_sortable):
            self.assert_has_an_answer(checker, given, itertools.permutations(range(given[0])))

    def test_drawn_rains_need_not_flood(self):
        checker = load("avoid-flood-in-the-city")
        for rains in draws(checker.shape_avoidable):
            choices = [[-1] if lake else range(1, max(rains) + 1) for lake in rains]
            self.assert_has_an_answer(checker, rains, itertools.product(*choices))

    def test_drawn_sums_belong_to_two_binary_rows(self):
        checker = load("reconstruct-a-2-row-binary-matrix")
        for given in draws(checker.shape_from_a_matrix):
            rows = itertools.product((0, 1), repeat=len(given[2]))
            self.assert_has_an_answer(checker, given, itertools.product(rows, repeat=2))

    def test_drawn_numbers_divide_into_close_triples(self):
        checker = load("divide-array-into-arrays-with-max-difference")
        for nums, k in draws(checker.shape_close_triples):
            nums.sort()
            triples = [nums[start : start + 3] for start in range(0, len(nums), 3)]
            self.assertIsNone(checker.check((nums, k), [], triples))
