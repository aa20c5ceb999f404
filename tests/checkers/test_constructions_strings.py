"""Checkers for problems that ask for any string with some property."""

from answers import AnswerTest
from loading import load


class StringConstructions(AnswerTest):
    def test_a_supersequence_holds_both_strings_and_is_shortest(self):
        check = load("shortest-common-supersequence").check
        self.assert_judges(
            check, ("xy", "yx"), "xyx", right=["yxy"], wrong={"str1[1]": "yx", "str2[1]": "xyy", "3 are enough": "xyyx"}
        )

    def test_a_board_path_stays_on_the_board_and_wastes_no_move(self):
        check = load("alphabet-board-path").check
        self.assert_judges(
            check,
            "gz",
            "DR!LDDDD!",
            right=["RD!DDLDD!"],
            wrong={
                "leaves the board": "DR!DDDDL!",
                "not a move": "dr!",
                "after the target": "DR!LDDDD!!",
                "'f' where 'g'": "D!",
                "only 1 of": "DR!",
                "9 are enough": "DRRL!LDDDD!",
            },
        )

    def test_every_letter_occurs_an_odd_number_of_times(self):
        check = load("generate-a-string-with-characters-that-have-odd-counts").check
        self.assert_judges(
            check, 4, "aaab", right=["wxyz"], wrong={"3 characters": "aaa", "lowercase": "aaaB", "even": "abab"}
        )

    def test_letters_and_digits_alternate(self):
        check = load("reformat-the-string").check
        self.assert_judges(
            check,
            "xy78",
            "x7y8",
            right=["8y7x"],
            wrong={"empty": "", "rearrangement": "x7x7", "both hold digits": "x78y", "both hold letters": "7xy8"},
        )
        self.assert_judges(check, "xyz1", "", right=[], wrong={"both hold letters": "x1yz"})

    def test_only_question_marks_change_and_no_letter_repeats(self):
        check = load("replace-all-s-to-avoid-consecutive-repeating-characters").check
        self.assert_judges(
            check,
            "a??b",
            "abab",
            right=["azyb"],
            wrong={"3 characters": "aba", "lowercase": "a?ab", "changed": "cbab", "positions 2 and 3": "acbb"},
        )

    def test_a_binary_string_is_new_and_of_the_right_length(self):
        check = load("find-unique-binary-string").check
        self.assert_judges(
            check, ["00", "11"], "01", right=["10"], wrong={"3 characters": "010", "position 1": "02", "nums[1]": "11"}
        )

    def test_parentheses_give_the_least_value(self):
        check = load("minimize-result-by-adding-parentheses-to-expression").check
        self.assert_judges(
            check,
            "12+16",
            "1(2+1)6",
            right=["1(2+16)"],
            wrong={
                "not the given": "1(2+1)5",
                "one pair": "12(+1)6",
                "must enclose": "((12+16))",
                "18 is possible": "(12+16)",
            },
        )
