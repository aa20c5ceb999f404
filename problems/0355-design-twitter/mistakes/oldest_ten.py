# verdict: wrong_answer
# hint: the feed draws on each author's newest tweets

from __future__ import annotations

from collections import defaultdict
from heapq import nlargest


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.following: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        authors = [userId, *self.following[userId]]
        recent = [tweet for author in authors for tweet in self.tweets[author][:10]]
        return [tweet_id for _, tweet_id in nlargest(10, recent)]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
