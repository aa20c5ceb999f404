"""Checkers for problems that ask for any array, list or tree with some property."""

from answers import AnswerTest
from loading import linked, load, tree


class Constructions(AnswerTest):
    def test_a_split_of_brackets_is_balanced_and_shallowest(self):
        check = load("maximum-nesting-depth-of-two-valid-parentheses-strings").check
        self.assert_judges(
            check,
            "(())",
            [0, 1, 1, 0],
            right=[[1, 0, 0, 1], [0, 1, 0, 1]],
            wrong={
                "3 entries": [0, 1, 1],
                "neither": [0, -1, -1, 0],
                "position 3": [0, 1, 1, 1],
                "nests 2": [1, 1, 1, 1],
            },
        )

    def test_a_list_is_what_deleting_zero_sum_runs_leaves(self):
        check = load("remove-zero-sum-consecutive-nodes-from-linked-list").check
        self.assert_judges(
            check,
            linked([4, 1, -5, 5, 2]),
            linked([5, 2]),
            right=[linked([4, 1, 2])],
            wrong={
                "nodes 0 to 2": linked([4, 1, -5, 5, 2]),
                "bring 2 to position 1": linked([4, 2, 1]),
                "sum to 7": None,
            },
        )
        self.assert_judges(
            check, linked([1, 3, -1, 2]), linked([1, 3, -1, 2]), right=[], wrong={"bring 3": linked([3, 2])}
        )

    def test_items_keep_their_groups_together_and_their_order(self):
        check = load("sort-items-by-groups-respecting-dependencies").check
        self.assert_judges(
            check,
            (4, 1, [0, -1, 0, -1], [[], [], [], [1]]),
            [0, 2, 1, 3],
            right=[[1, 2, 0, 3]],
            wrong={"empty": [], "each item": [0, 2, 1, 1], "group 0": [0, 1, 2, 3], "1 must come before": [3, 0, 2, 1]},
        )
        self.assert_judges(check, (2, 1, [0, 0], [[1], [0]]), [], right=[], wrong={"must come before": [0, 1]})

    def test_a_circular_code_changes_one_bit_at_a_time(self):
        check = load("circular-permutation-in-binary-representation").check
        self.assert_judges(
            check,
            (2, 1),
            [1, 0, 2, 3],
            right=[[1, 3, 2, 0]],
            wrong={"each number": [1, 0, 1, 0], "starts with 0": [0, 1, 3, 2], "positions 0 and 1": [1, 2, 0, 3]},
        )
        self.assert_judges(
            check,
            (3, 0),
            [0, 1, 3, 2, 6, 7, 5, 4],
            right=[[0, 4, 5, 7, 6, 2, 3, 1]],
            wrong={"positions 7 and 0": [0, 1, 3, 2, 6, 4, 5, 7]},
        )

    def test_everyone_is_in_one_group_of_their_size(self):
        check = load("group-the-people-given-the-group-size-they-belong-to").check
        self.assert_judges(
            check,
            [2, 2, 1, 2, 2],
            [[0, 1], [2], [3, 4]],
            right=[[[4, 0], [1, 3], [2]]],
            wrong={
                "empty": [[]],
                "no person -1": [[0, -1]],
                "twice": [[0, 1], [1, 3]],
                "group of 1": [[0]],
                "person 2 is in no": [[0, 1], [3, 4]],
            },
        )

    def test_different_numbers_sum_to_zero(self):
        check = load("find-n-unique-integers-sum-up-to-zero").check
        self.assert_judges(
            check,
            3,
            [-1, 0, 1],
            right=[[5, -7, 2]],
            wrong={"2 numbers": [-1, 1], "2 times": [1, 1, -2], "sum to 4294967296": [2**31 - 1, 2**31 - 2, 3]},
        )

    def test_two_positive_numbers_without_a_zero_sum_to_n(self):
        check = load("convert-integer-to-the-sum-of-two-no-zero-integers").check
        self.assert_judges(
            check,
            21,
            [2, 19],
            right=[[12, 9]],
            wrong={"1 numbers": [21], "not positive": [-1, 22], "digit 0": [1, 20], "sum to 22": [11, 11]},
        )

    def test_every_n_within_the_bounds_has_two_such_numbers(self):
        check = load("convert-integer-to-the-sum-of-two-no-zero-integers").check
        for n in range(2, 10_001):
            self.assertTrue(any(check(n, [], [a, n - a]) is None for a in range(1, n)), n)

    def test_a_search_tree_is_balanced_at_every_node(self):
        check = load("balance-a-binary-search-tree").check
        self.assert_judges(
            check,
            tree([4, 3, None, 2, None, 1]),
            tree([2, 1, 3, None, None, None, 4]),
            right=[tree([3, 2, 4, 1])],
            wrong={
                "same values": None,
                "3 lies to the left of 2": tree([2, 3, 4, 1]),
                "node 3 has": tree([4, 3, None, 2, None, 1]),
            },
        )

    def test_a_tree_as_deep_as_the_bounds_allow_is_refused_without_recursion(self):
        chain = tree([entry for value in range(1, 10_001) for entry in (value, None)])
        self.assertIn("depths 0 and 2", load("balance-a-binary-search-tree").check(chain, None, chain))

    def test_stack_operations_stop_at_the_target(self):
        check = load("build-an-array-with-stack-operations").check
        self.assert_judges(
            check,
            ([3], 4),
            ["Push", "Pop", "Push", "Pop", "Push"],
            right=[["Push", "Push", "Pop", "Pop", "Push"]],
            wrong={
                "already equals": ["Push", "Pop"] * 3,
                "run out": ["Push"] * 5,
                "empty stack": ["Pop"],
                "neither": ["push"],
                "ends as [1]": ["Push"],
            },
        )

    def test_no_lake_floods(self):
        check = load("avoid-flood-in-the-city").check
        self.assert_judges(
            check,
            [7, 0, 0, 7],
            [-1, 7, 1, -1],
            right=[[-1, 99, 7, -1]],
            wrong={
                "empty": [],
                "1 entries": [-1],
                "day 2 is dry": [-1, 7, 0, -1],
                "must be -1": [7, 7, 7, -1],
                "floods on day 3": [-1, 1, 1, -1],
            },
        )
        self.assert_judges(check, [0, 7, 7], [], right=[], wrong={"floods": [7, -1, -1]})

    def test_a_restored_array_has_every_pair(self):
        check = load("restore-the-array-from-adjacent-pairs").check
        self.assert_judges(
            check,
            [[5, -1], [8, 5]],
            [-1, 5, 8],
            right=[[8, 5, -1]],
            wrong={"4 values": [-1, 5, 8, 5], "8 and 5": [5, -1, 8]},
        )

    def test_no_element_is_the_average_of_its_neighbours(self):
        check = load("array-with-elements-not-equal-to-average-of-neighbors").check
        self.assert_judges(
            check,
            [1, 2, 4, 3],
            [1, 3, 2, 4],
            right=[[1, 2, 4, 3]],
            wrong={"rearrangement": [1, 3, 3, 4], "position 2": [1, 4, 3, 2]},
        )

    def test_a_recovered_array_has_the_given_subset_sums(self):
        check = load("find-array-given-subset-sums").check
        self.assert_judges(
            check,
            (3, [0, 1, 3, 4, -4, -3, -1, 0]),
            [1, 3, -4],
            right=[[4, -1, -3]],
            wrong={"99 numbers": [0] * 99, "subsets sum to 0": [1, 3, 4]},
        )

    def test_missing_rolls_give_the_mean(self):
        check = load("find-missing-observations").check
        self.assert_judges(
            check,
            ([2], 4, 2),
            [5, 5],
            right=[[6, 4]],
            wrong={"empty": [], "3 rolls": [4, 3, 3], "holds 7": [3, 7], "needs 10": [4, 4]},
        )
        self.assert_judges(check, ([1], 6, 1), [], right=[], wrong={"needs 11": [6]})

    def test_a_recovered_array_fits_one_positive_k(self):
        check = load("recover-the-original-array").check
        self.assert_judges(
            check,
            [1, 3, 5, 7],
            [2, 6],
            right=[[5, 3], [6, 2]],
            wrong={"0 numbers": [], "k = 0": [1, 5], "with k = 1": [2, 4]},
        )

    def test_an_even_split_is_longest(self):
        check = load("maximum-split-of-positive-even-integers").check
        self.assert_judges(
            check,
            16,
            [2, 4, 10],
            right=[[8, 2, 6]],
            wrong={
                "empty": [],
                "3 is not": [3, 5, 8],
                "0 is not": [0, 2, 4, 10],
                "2 times": [2, 2, 12],
                "sum to 12": [2, 4, 6],
                "3 are possible": [6, 10],
            },
        )
        self.assert_judges(check, 9, [], right=[], wrong={"sum to 8": [2, 6]})
