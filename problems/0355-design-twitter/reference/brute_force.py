"""Filters the whole history for each feed. O(n) a feed."""

from __future__ import annotations


class Twitter:
    def __init__(self) -> None:
        self.tweets: list[tuple[int, int]] = []
        self.follows: set[tuple[int, int]] = set()

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.tweets.append((userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        seen = [tweet for author, tweet in self.tweets if author == userId or (userId, author) in self.follows]
        return seen[::-1][:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows.add((followerId, followeeId))

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows.discard((followerId, followeeId))
