"""The assertion that puts right and wrong answers to a checker."""

import unittest


class AnswerTest(unittest.TestCase):
    def assert_judges(self, check, given, expected, right, wrong):
        """`wrong` maps a part of each reason to an answer that must be refused for it."""
        for answer in [expected, *right]:
            with self.subTest(right=answer):
                self.assertIsNone(check(given, expected, answer))
        for reason, answer in wrong.items():
            with self.subTest(wrong=answer):
                self.assertIn(reason, check(given, expected, answer) or "accepted")
