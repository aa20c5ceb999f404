"""Checkers for problems whose input or answer is a matrix."""

from answers import AnswerTest
from loading import load


class Grids(AnswerTest):
    def test_two_binary_rows_have_the_given_sums(self):
        check = load("reconstruct-a-2-row-binary-matrix").check
        self.assert_judges(
            check,
            (2, 2, [1, 2, 1]),
            [[1, 1, 0], [0, 1, 1]],
            right=[[[0, 1, 1], [1, 1, 0]]],
            wrong={
                "empty": [],
                "2 rows of 3": [[], []],
                "only 0 and 1": [[0, 2, 0], [1, 0, 1]],
                "column 0 sums": [[1, 1, 0], [1, 1, 0]],
                "upper row": [[1, 1, 1], [0, 1, 0]],
            },
        )
        self.assert_judges(check, (1, 0, [2]), [], right=[], wrong={"lower row": [[1], [1]]})

    def test_a_matrix_has_the_given_row_and_column_sums(self):
        check = load("find-valid-matrix-given-row-and-column-sums").check
        self.assert_judges(
            check,
            ([2, 3], [4, 1]),
            [[2, 0], [2, 1]],
            right=[[[1, 1], [3, 0]]],
            wrong={
                "2 rows of 2": [[2], [3]],
                "negative": [[3, -1], [1, 2]],
                "row 0 sums": [[4, 0], [0, 1]],
                "column 0 sums": [[2, 0], [3, 0]],
            },
        )

    def test_heights_rise_gently_to_the_highest_peak(self):
        check = load("map-of-highest-peak").check
        self.assert_judges(
            check,
            [[0, 1, 0, 0]],
            [[1, 0, 1, 2]],
            right=[[[0, 0, 1, 2]]],
            wrong={
                "1 rows of 4": [],
                "negative": [[-1, 0, 1, 2]],
                "water": [[1, 1, 1, 2]],
                "(0, 2) and (0, 3)": [[1, 0, 0, 2]],
                "2 is possible": [[1, 0, 1, 1]],
            },
        )
        self.assert_judges(check, [[1], [0]], [[0], [1]], right=[], wrong={"(0, 0) and (1, 0)": [[0], [2]]})

    def test_a_peak_is_above_its_four_neighbours(self):
        check = load("find-a-peak-element-ii").check
        self.assert_judges(
            check,
            [[5, 1, 6], [2, 3, 9]],
            [1, 2],
            right=[[0, 0]],
            wrong={
                "0 numbers": [],
                "outside": [-1, -1],
                "neighbour (0, 0)": [1, 0],
                "neighbour (1, 2)": [0, 2],
                "holds 3, and": [1, 1],
            },
        )

    def test_the_fewest_rows_hold_no_value_twice(self):
        check = load("convert-an-array-into-a-2d-array-with-conditions").check
        self.assert_judges(
            check,
            [1, 2, 1, 3],
            [[1, 2, 3], [1]],
            right=[[[3, 1], [1, 2]]],
            wrong={
                "exactly the elements": [[1, 2, 3]],
                "row 0 holds 1": [[1, 1], [2, 3]],
                "2 are enough": [[1, 2, 3], [1], []],
            },
        )

    def test_triples_use_every_element_and_stay_close(self):
        check = load("divide-array-into-arrays-with-max-difference").check
        self.assert_judges(
            check,
            ([1, 2, 3, 3, 4, 5], 3),
            [[1, 2, 3], [3, 4, 5]],
            right=[[[5, 2, 3], [4, 1, 3]]],
            wrong={
                "empty": [],
                "0 elements": [[]],
                "1 and 5": [[1, 2, 5], [3, 3, 4]],
                "exactly the elements": [[1, 2, 3], [1, 2, 3]],
            },
        )
        self.assert_judges(check, ([1, 1, 9], 2), [], right=[], wrong={"1 and 9": [[1, 1, 9]]})

    def test_a_layout_joins_exactly_the_nodes_that_have_an_edge(self):
        check = load("construct-2d-grid-matching-graph-layout").check
        self.assert_judges(
            check,
            (4, [[0, 1], [1, 2], [2, 3]]),
            [[0, 1, 2, 3]],
            right=[[[3], [2], [1], [0]]],
            wrong={
                "differ in length": [[0, 1, 2], [3]],
                "each node": [],
                "1 and 2 have an edge": [[1, 0, 2, 3]],
                "0 and 3 are adjacent": [[0, 1], [3, 2]],
            },
        )

    def test_a_grid_has_one_path_down_and_right(self):
        check = load("create-grid-with-exactly-one-path").check
        wrong = {"2 rows of 2": [".x", "#."], "2 paths": ["..", ".."], "0 paths": ["#.", ".."]}
        self.assert_judges(check, (2, 2), ["..", "#."], right=[[".#", ".."]], wrong=wrong)
