"""The checkers of functions that arrange, split or spell what they are given."""

import unittest
from random import Random

from loading import linked, load, tree

SORTED_LIST = "convert-sorted-list-to-binary-search-tree"
TRAVERSALS = "construct-binary-tree-from-preorder-and-postorder-traversal"
FIBONACCI = "split-array-into-fibonacci-sequence"
GARDENS = "flower-planting-with-no-adjacent"

# A checker, an input, the expected answer, other right answers, and wrong answers by words of their reasons.
# fmt: off
ANSWERS = [
    ("gray-code", 3, [0, 1, 3, 2, 6, 7, 5, 4], [[0, 4, 5, 7, 6, 2, 3, 1]], {
        "must have 8": [], "7 is missing": [0, 1, 3, 2, 6, -7, 5, 4], "start with 0": [1, 3, 2, 6, 7, 5, 4, 0],
        "positions 1 and 2": [0, 1, 2, 3, 7, 6, 4, 5], "positions 7 and 0": [0, 1, 3, 2, 6, 4, 5, 7]}),
    (SORTED_LIST, linked([1, 2, 2, 8]), tree([2, 2, 8, 1]), [tree([2, 1, 2, None, None, None, 8])], {
        "has 0 nodes": None, "8 at position 0": tree([2, 2, 1, 8]),
        "heights 0 and 2": tree([1, None, 2, 2, 8])}),
    (SORTED_LIST, linked([1, 2, 3, 4, 5, 6, 7]), tree([4, 2, 6, 1, 3, 5, 7]), [], {
        "node 5 is not balanced": tree([4, 2, 5, 1, 3, None, 6, None, None, None, None, None, 7])}),
    ("wiggle-sort-ii", [1, 2, 2, 3, 4], [2, 4, 2, 3, 1], [[1, 3, 2, 4, 2]], {
        "count of 1": [1, 3, 1, 4, 2], "less than nums[1]": [2, 2, 1, 4, 3], "greater than nums[2]": [1, 2, 2, 4, 3]}),
    ("largest-divisible-subset", [2, 4, 6, 12], [2, 4, 12], [[12, 2, 6]], {
        "0 is not in": [0, 2, 4], "more than once": [2, 2, 4], "4 and 6": [2, 4, 6], "size 2": [2, 4], "size 0": []}),
    ("sort-characters-by-frequency", "abAab", "aabbA", ["bbaaA"], {
        "count of 'a'": "aaabb", "not together": "ababA", "more frequent": "aaAbb"}),
    ("beautiful-arrangement-ii", (4, 2), [1, 3, 2, 4], [[2, 1, 3, 4]], {
        "must have 4": [1, 3, 2], "4 is missing": [1, 3, 2, 0], "is 1,": [1, 2, 3, 4], "is 3,": [1, 4, 2, 3]}),
    ("cracking-the-safe", (2, 3), "0010211220", ["2212011002"], {
        "10 is enough": "00102112200", "password 20": "0010211223", "password 00": ""}),
    (FIBONACCI, "2202222", [22, 0, 22, 22], [[220, 2, 222]], {
        "exists": [], "at least 3": [220, 2222], "do not spell": [2, 2, 4], "not 2 + 20": [2, 20, 2222]}),
    (FIBONACCI, "0224", [0, 2, 2, 4], [], {"do not spell": [2, 2, 4]}),
    (FIBONACCI, f"1{2**31 - 1}{2**31}", [], [], {"2^31": [1, 2**31 - 1, 2**31]}),
    ("advantage-shuffle", ([1, 5, 6], [4, 4, 6]), [5, 6, 1], [[6, 5, 1]], {
        "count of 6": [6, 6, 1], "advantage is 1": [1, 5, 6]}),
    ("fair-candy-swap", ([3, 4], [4, 5]), [3, 4], [[4, 5]], {
        "two sizes": [3], "Alice has no": [5, 4], "Bob has no": [4, 3], "Alice has 9 and Bob has 7": [3, 5]}),
    (TRAVERSALS, ([2, 1, 3], [3, 1, 2]), tree([2, 1, None, 3]), [tree([2, None, 1, 3])], {
        "has 0 nodes": None, "preorder has 3": tree([2, 3, None, 1]), "postorder has 1": tree([2, 1, 3])}),
    ("sort-array-by-parity", [7, 0, 6], [0, 6, 7], [[6, 0, 7]], {"count of 7": [0, 6], "position 1": [0, 7, 6]}),
    ("sort-array-by-parity-ii", [1, 3, 6, 8], [6, 1, 8, 3], [[8, 1, 6, 3]], {
        "count of 6": [6, 1, 6, 3], "needs an odd": [6, 8, 1, 3], "needs an even": [1, 6, 3, 8]}),
    ("three-equal-parts", [0, 0, 0, 0], [0, 3], [[0, 2], [1, 3]], {
        "exists": [-1, -1], "two indexes": [], "0 <= i": [-1, 2], "i + 1 < j": [1, 2], "j < 4": [0, 4]}),
    ("three-equal-parts", [1, 0, 1, 1, 0], [-1, -1], [], {"first and second": [1, 3], "second and third": [0, 3]}),
    ("beautiful-array", 4, [1, 3, 2, 4], [[3, 1, 4, 2]], {
        "must have 4": [1], "4 is missing": [1, 3, 2, 9], "2 at position 2": [3, 4, 2, 1]}),
    ("stamping-the-sequence", ("xy", "xxy"), [0, 1], [[1, 0, 1], [0] * 29 + [1]], {
        "can be stamped": [], "31 turns": [0] * 30 + [1], "index 2": [2], "index -1": [-1], "as '?'": [1],
        "as 'y'": [1, 0]}),
    ("di-string-match", "DI", [1, 0, 2], [[2, 0, 1]], {
        "must have 3": [1, 0], "0 is missing": [2, 1, 3], "s[0]": [0, 1, 2], "s[1]": [2, 1, 0]}),
    ("find-the-shortest-superstring", ["xy", "yx"], "xyx", ["yxy"], {"'yx' is not": "xyy", "3 is enough": "xyyx"}),
    ("pancake-sorting", [2, 1, 3], [2], [[3, 3, 2], [1] * 29 + [2]], {
        "31 flips": [1] * 30 + [2], "flip of 0": [0, 2], "flip of 4": [4], "out of order": []}),
    ("string-without-aaa-or-bbb", (3, 3), "ababab", ["bbaaba"], {
        "length 7": "abababc", "count of 'b'": "ababac", "'aaa'": "baaabb", "'bbb'": "abbbaa"}),
    ("matrix-cells-in-distance-order", (1, 3, 0, 1), [[0, 1], [0, 0], [0, 2]], [[[0, 1], [0, 2], [0, 0]]], {
        "has 0 cells": [], "[0, 2] is missing": [[0, 1], [0, 0], [0]], "nearer": [[0, 0], [0, 1], [0, 2]]}),
    (GARDENS, (3, [[3, 1]]), [1, 1, 2], [[4, 3, 3]], {
        "2 flowers": [1, 2], "type 0": [1, 0, 2], "type 5": [1, 5, 2], "gardens 3 and 1": [2, 1, 2]}),
    ("longest-duplicate-substring", "xxxyzyz", "yz", ["xx"], {
        "not a substring": "zz", "only once": "xy", "length 1": "x", "length 0": ""}),
    ("distant-barcodes", [4, 4, 9, 9], [4, 9, 4, 9], [[9, 4, 9, 4]], {
        "count of 9": [4, 9, 4], "1 and 2": [4, 9, 9, 4]}),
]
# fmt: on

# A checker, an input that keeps its promise, and some that break it.
PROMISES = [
    ("wiggle-sort-ii", [4, 5, 5, 6], [[1, 2, 2], [0, 0], [5000] * 5, [1, 2, 2, 2, 3]]),
    ("fair-candy-swap", ([3], [2, 6, 1]), [([1], [1]), ([1], [2]), ([1], [3]), ([], []), ([10**5] * 3, [1])]),
    (TRAVERSALS, ([1, 2, 3], [2, 3, 1]), [([1, 2], [1, 2]), ([1, 2, 3, 4], [2, 3, 4, 1]), ([1, 1], [])]),
    ("sort-array-by-parity-ii", [1, 0], [[0, 0], [1000, 1000], [1, 3, 5, 2], [1, 2, 3]]),
    ("find-the-shortest-superstring", ["ab", "ba"], [["b", "abc"], ["ab", "ab"]]),
    (GARDENS, (4, [[1, 2], [3, 1], [1, 4]]), [(5, [[1, 2], [3, 1], [1, 4], [5, 1]])]),
    ("distant-barcodes", [7, 7, 2], [[1, 1], [7, 7, 7, 6]]),
]


class Answers(unittest.TestCase):
    def test_every_right_answer_is_accepted(self):
        for slug, given, expected, others, _ in ANSWERS:
            for actual in [expected, *others]:
                with self.subTest(slug=slug, actual=actual):
                    self.assertIsNone(load(slug).check(given, expected, actual))

    def test_a_wrong_answer_is_refused_with_its_reason(self):
        for slug, given, expected, _, wrong in ANSWERS:
            for words, actual in wrong.items():
                with self.subTest(slug=slug, actual=actual):
                    self.assertIn(words, load(slug).check(given, expected, actual) or "")

    def test_a_tree_that_is_one_long_branch_is_judged_without_recursion(self):
        values = list(range(5000))
        branch = tree([part for value in values for part in (value, None)])
        self.assertIn("not balanced", load(SORTED_LIST).check(linked(values), None, branch))
        self.assertIn("5000 nodes", load(TRAVERSALS).check(([1], [1]), tree([1]), branch))


class Promises(unittest.TestCase):
    def test_an_input_that_keeps_the_promise_is_valid_and_left_alone(self):
        for slug, good, _ in PROMISES:
            with self.subTest(slug=slug):
                self.assertIsNone(load(slug).validate(good))
                self.assertEqual(load(slug).repair(good), good)

    def test_an_input_that_breaks_the_promise_is_refused_until_it_is_repaired(self):
        for slug, _, broken in PROMISES:
            checker = load(slug)
            for given in broken:
                with self.subTest(slug=slug, given=given):
                    self.assertIsInstance(checker.validate(given), str)
                    self.assertIsNone(checker.validate(checker.repair(given)))

    def test_shapes_keep_the_promise(self):
        for slug, _, _ in PROMISES:
            checker = load(slug)
            for name in filter(lambda name: name.startswith("shape_"), vars(checker)):
                for size in range(0, 200, 7):
                    with self.subTest(slug=slug, shape=name, size=size):
                        self.assertIsNone(checker.validate(getattr(checker, name)(Random(size), size)))
