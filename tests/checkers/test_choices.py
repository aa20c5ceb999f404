"""Checkers for problems that ask for any of the best, or of the qualifying, parts of the input."""

from random import Random

from answers import AnswerTest
from loading import load


class Choices(AnswerTest):
    def test_a_team_has_every_skill_and_is_smallest(self):
        check = load("smallest-sufficient-team").check
        self.assert_judges(
            check,
            (["a", "b"], [["a"], ["b"], ["a"]]),
            [0, 1],
            right=[[2, 1]],
            wrong={"no person -1": [-1, 1], "2 times": [1, 1], "skill 'b'": [0, 2], "2 are enough": [0, 1, 2]},
        )

    def test_a_subsequence_keeps_its_order_and_has_the_largest_sum(self):
        check = load("find-subsequence-of-length-k-with-the-largest-sum").check
        self.assert_judges(
            check,
            ([2, 9, 2, 1], 2),
            [2, 9],
            right=[[9, 2]],
            wrong={"1 numbers": [9], "no 9 left": [9, 9], "11 is possible": [9, 1]},
        )

    def test_every_arrow_is_shot_for_the_best_score(self):
        check = load("maximum-points-in-an-archery-competition").check
        self.assert_judges(
            check,
            (3, [0] * 10 + [1, 2]),
            [0] * 7 + [1, 1, 1, 0, 0],
            right=[],
            wrong={
                "1 sections": [3],
                "negative": [-1] + [0] * 5 + [1, 1, 1, 1, 0, 0],
                "exactly 3": [0] * 12,
                "24 is possible": [0] * 11 + [3],
            },
        )
        self.assert_judges(
            check, (2, [0] * 11 + [2]), [0] * 9 + [1, 1, 0], right=[], wrong={"scores 0": [0] * 11 + [2]}
        )
        self.assert_judges(
            check,
            (14, [14] + [0] * 11),
            [3] + [1] * 11,
            right=[[0] + [1] * 10 + [4]],
            wrong={"66 is possible": [14] + [0] * 11},
        )

    def test_a_size_belongs_to_a_subarray_above_the_threshold(self):
        check = load("subarray-with-elements-greater-than-varying-threshold").check
        self.assert_judges(
            check,
            ([4, 4, 4, 4, 1], 8),
            3,
            right=[4],
            wrong={"size 3 qualifies": -1, "size 0": 0, "size 6": 6, "no 2 elements": 2, "no 5 elements": 5},
        )
        self.assert_judges(check, ([5, 1, 5], 9), -1, right=[], wrong={"no 2 elements": 2})

    def test_a_good_subset_is_ascending_and_at_most_half_ones(self):
        check = load("find-a-good-subset-of-the-matrix").check
        self.assert_judges(
            check,
            [[1, 0], [0, 1], [1, 0], [0, 1]],
            [0, 1],
            right=[[1, 2], [0, 1, 2, 3]],
            wrong={
                "empty": [],
                "no row -1": [-1, 0],
                "0 follows 1": [1, 0],
                "0 follows 0": [0, 0, 1, 1],
                "column 0": [0, 1, 2],
            },
        )
        self.assert_judges(check, [[1]], [], right=[], wrong={"column 0": [0]})

    def test_a_number_is_neither_least_nor_greatest(self):
        check = load("neither-minimum-nor-maximum").check
        self.assert_judges(
            check, [8, 1, 4, 6], 4, right=[6], wrong={"4 qualifies": -1, "not in": 5, "minimum": 1, "maximum": 8}
        )
        self.assert_judges(check, [3], -1, right=[], wrong={"minimum": 3})

    def test_a_longest_run_of_words_alternates_groups(self):
        check = load("longest-unequal-adjacent-groups-subsequence-i").check
        self.assert_judges(
            check,
            (["p", "q", "r"], [0, 1, 1]),
            ["p", "q"],
            right=[["p", "r"]],
            wrong={"not in": ["p", "s"], "come after": ["q", "p"], "same group": ["q", "r"], "2 are possible": []},
        )

    def test_a_longest_run_of_words_changes_one_letter_at_a_time(self):
        check = load("longest-unequal-adjacent-groups-subsequence-ii").check
        self.assert_judges(
            check,
            (["aa", "ab", "ac", "a", "zz"], [1, 2, 2, 3, 4]),
            ["aa", "ab"],
            right=[["aa", "ac"]],
            wrong={
                "not in": ["b"],
                "come after": ["ab", "aa"],
                "same group": ["ab", "ac"],
                "in length": ["aa", "a"],
                "2 places": ["aa", "zz"],
                "2 are possible": ["a"],
            },
        )

    def test_two_indices_are_far_enough_apart_in_place_and_value(self):
        wrong = {"no pair": [-1, -1], "1 indices": [0], "-1 is not": [0, -1], "2 apart": [0, 1], "less than 5": [1, 3]}
        for part in ("i", "ii"):
            check = load(f"find-indices-with-index-and-value-difference-{part}").check
            self.assert_judges(check, ([1, 9, 6, 7], 2, 5), [0, 2], right=[[2, 0], [0, 3]], wrong=wrong)
            self.assert_judges(check, ([1, 2], 0, 0), [0, 0], right=[[1, 1]], wrong={"2 is not": [2, 2]})
            self.assert_judges(check, ([1, 2], 1, 2), [-1, -1], right=[], wrong={"less than 2": [0, 1]})

    def test_new_weights_make_the_shortest_distance_the_target(self):
        check = load("modify-graph-edge-weights").check
        self.assert_judges(
            check,
            (3, [[0, 1, -1], [1, 2, -1], [0, 2, 9]], 0, 2, 4),
            [[0, 1, 1], [1, 2, 3], [0, 2, 9]],
            right=[[[2, 0, 9], [0, 1, 2], [1, 2, 2]]],
            wrong={
                "empty": [],
                "all 3 edges": [[0, 1], [1, 2, 3], [0, 2, 9]],
                "missing": [[0, 1, 1], [1, 7, 3], [0, 2, 9]],
                "keep its weight": [[0, 1, 5], [1, 2, 5], [0, 2, 4]],
                "weight 0": [[0, 1, 0], [1, 2, 4], [0, 2, 9]],
                "weight 2000000001": [[0, 1, 2 * 10**9 + 1], [1, 2, 4], [0, 2, 9]],
                "distance is 9": [[0, 1, 5], [1, 2, 5], [0, 2, 9]],
            },
        )
        self.assert_judges(check, (2, [[0, 1, 3]], 0, 1, 4), [], right=[], wrong={"distance is 3": [[0, 1, 3]]})

    def test_factors_lie_as_close_together_as_they_can(self):
        checker = load("balanced-k-factor-decomposition")
        wrong = {"2 positive": [-3, -4], "product is 9": [3, 3], "differ by 4": [2, 6]}
        self.assert_judges(checker.check, (12, 2), [3, 4], right=[[4, 3]], wrong=wrong)
        self.assertIsNone(checker.validate((9, 2)))
        self.assertIn("only 3", checker.validate((9, 3)))

    def test_a_group_of_letters_comes_in_any_order(self):
        check = load("majority-frequency-characters").check
        self.assert_judges(check, "xyzz", "xy", right=["yx"], wrong={"once each": "xyy"})

    def test_no_team_plays_two_days_running(self):
        check = load("generate-schedule").check
        ring = [[2 * day % 5, (2 * day + 1) % 5] for day in range(5)]
        star = [[day, (day + 2) % 5] for day in range(5)]
        rounds = ring + star + ring[1:] + ring[:1] + star[2:] + star[:2]
        schedule = [match[::-1] if day >= 10 else match for day, match in enumerate(rounds)]
        wrong = {"exists": [], "exactly once": rounds, "days 0 and 1": sorted(schedule)}
        self.assert_judges(check, 5, schedule, right=[schedule[::-1]], wrong=wrong)

    def test_pairs_are_arranged_end_to_start(self):
        checker = load("valid-arrangement-of-pairs")
        ring = [[1, 2], [2, 3], [3, 1]]
        wrong = {"exactly once": ring[:2], "position 1": ring[::-1]}
        self.assert_judges(checker.check, ring, ring, right=[ring[1:] + ring[:1]], wrong=wrong)
        self.assertIn("one start", checker.validate([[1, 2], [1, 3]]))
        self.assertIn("share no number", checker.validate([*ring, [7, 8]]))
        self.assertIsNone(checker.validate(checker.shape_walk(Random(1), 200)))
