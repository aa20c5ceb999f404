//! Merges the followed users' timelines with a heap. O(f) a feed.

use std::collections::{BinaryHeap, HashMap, HashSet};

const FEED_LENGTH: usize = 10;

#[derive(Default)]
struct Twitter {
    clock: u32,
    timelines: HashMap<i32, Vec<(u32, i32)>>,
    following: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.timelines
            .entry(user_id)
            .or_default()
            .push((self.clock, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let followed = self.following.get(&user_id).into_iter().flatten();
        let mut newest: BinaryHeap<_> = followed
            .chain([&user_id])
            .filter_map(|author| self.timelines.get(author)?.split_last())
            .collect();
        let mut feed = Vec::new();
        while feed.len() < FEED_LENGTH {
            let Some((&(_, tweet_id), earlier)) = newest.pop() else {
                break;
            };
            feed.push(tweet_id);
            newest.extend(earlier.split_last());
        }
        feed
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.following
            .entry(follower_id)
            .or_default()
            .insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.following
            .entry(follower_id)
            .or_default()
            .remove(&followee_id);
    }
}
