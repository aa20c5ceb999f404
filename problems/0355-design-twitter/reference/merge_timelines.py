"""Merge the timelines with a heap. O(f + log f)."""

from __future__ import annotations

from collections import defaultdict
from heapq import heapify, heappop, heappush


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.timelines: dict[int, list[tuple[int, int]]] = defaultdict(list)  # (time, id), oldest first.
        self.following: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.timelines[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        newest = []  # (negated time, author, index), so that the latest is on top.
        for author in [userId, *self.following[userId]]:
            timeline = self.timelines[author]
            if timeline:
                newest.append((-timeline[-1][0], author, len(timeline) - 1))
        heapify(newest)

        feed: list[int] = []
        while newest and len(feed) < 10:
            _, author, index = heappop(newest)
            timeline = self.timelines[author]
            feed.append(timeline[index][1])
            if index > 0:
                heappush(newest, (-timeline[index - 1][0], author, index - 1))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
