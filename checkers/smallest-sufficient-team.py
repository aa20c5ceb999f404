# for: smallestSufficientTeam(req_skills: Vec<String>, people: Vec<Vec<String>>) -> Vec<i32>
# keeps: is a skill in req_skills
# keeps: a sufficient team exists
# keeps: an answer exists

from __future__ import annotations

import random
from collections import Counter
from string import ascii_lowercase


def validate(given: tuple[list[str], list[list[str]]]) -> str | None:
    required, people = given
    offered = {skill for person in people for skill in person}
    if not offered <= set(required):
        return "someone has a skill that is not required"
    if not offered >= set(required):
        return "nobody has one of the required skills"
    return None


def repair(given: tuple[list[str], list[list[str]]]) -> tuple[list[str], list[list[str]]]:
    """Gives each person required skills in place of their own, then hands out those that nobody has."""
    if validate(given) is None:
        return given
    required, people = given
    rng = random.Random(str(given))
    people = [rng.sample(required, min(len(person), len(required))) for person in people] or [[]]
    for skill in required:
        if not any(skill in person for person in people):
            rng.choice(people).append(skill)
    return required, people


def shape_specialists(rng: random.Random, size: int) -> tuple[list[str], list[list[str]]]:
    """With few skills each, the team is large and taking the most skilled person first often fails."""
    required = list(ascii_lowercase[: min(size // 3 + 3, 16)])
    most = max(2, len(required) // rng.randint(2, 4))
    people = [rng.sample(required, rng.randint(1, most)) for _ in range(min(size + 2, 60))]
    return repair((required, people))


def check(given: tuple[list[str], list[list[str]]], expected: list[int], actual: list[int]) -> str | None:
    required, people = given
    for person, times in Counter(actual).items():
        if not 0 <= person < len(people):
            return f"there is no person {person}"
        if times > 1:
            return f"person {person} is listed {times} times"
    covered = {skill for person in actual for skill in people[person]}
    for skill in required:
        if skill not in covered:
            return f"nobody in the team has the skill {skill!r}"
    if len(actual) > len(expected):
        return f"the team has {len(actual)} people, and {len(expected)} are enough"
    return None
