//! The order in which a list's new problems are met: every topic first, then the weakest.

use std::collections::{BTreeMap, VecDeque};

use super::{Difficulty, Item, Planner};
use crate::history::Mark;
use crate::progress::Kind;

/// How many problems open each topic. One shows the pattern, and a second shows that it is one.
const OPENERS: usize = 2;

#[derive(Default)]
struct Topic<'a> {
    /// Its new problems, in the order in which to take them.
    waiting: VecDeque<&'a Item>,
    /// The problems that are tried, known or already placed in the order.
    begun: usize,
    /// The share of its tried problems that did not go cleanly.
    trouble: f64,
}

impl<'a> Topic<'a> {
    /// High for a topic that has most of its problems to come, or has gone badly.
    fn weakness(&self) -> f64 {
        self.waiting.len() as f64 / (self.waiting.len() + self.begun) as f64 + self.trouble
    }

    fn first_that_is_not_hard(&self) -> Option<usize> {
        self.waiting
            .iter()
            .position(|it| it.difficulty != Difficulty::Hard)
    }

    fn take(&mut self, avoids_hard: bool) -> Option<&'a Item> {
        self.begun += 1;
        let position = self.first_that_is_not_hard().filter(|_| avoids_hard);
        self.waiting.remove(position.unwrap_or(0))
    }
}

impl<'a> Planner<'a> {
    /// The problems that are still to be met, in the list's order.
    pub(super) fn new_items(&self) -> impl Iterator<Item = &'a Item> {
        self.items.iter().copied().filter(|item| self.is_new(item))
    }

    fn is_new(&self, item: &Item) -> bool {
        let standing = self.standing(&item.problem);
        !standing.solved && standing.due.is_none() && standing.mark.is_none()
    }

    fn topics(&self) -> Vec<Topic<'a>> {
        let mut topics: BTreeMap<usize, Topic> = BTreeMap::new();
        for &item in &self.items {
            let (topic, standing) = (
                topics.entry(item.topic).or_default(),
                self.standing(&item.problem),
            );
            if self.is_new(item) {
                topic.waiting.push_back(item);
            } else if standing.mark != Some(Mark::Skipped) {
                topic.begun += 1;
                let went_badly = !standing.solved || standing.memory.is_shaky();
                topic.trouble += f64::from(went_badly && standing.mark.is_none());
            }
        }
        for topic in topics.values_mut() {
            // One clean problem is assumed, so that three bad ones of four outrank one of one.
            topic.trouble /= (topic.begun + 1) as f64;
        }
        topics.into_values().collect()
    }

    /// With no date, the list's own order. With one, an order that is good wherever time cuts it off.
    /// A list that interleaves its topics has such an order already.
    pub(super) fn new_order(&self) -> Vec<&'a Item> {
        if self.date().is_none() || !self.items.is_sorted_by_key(|item| item.topic) {
            return self.new_items().collect();
        }
        let (mut topics, room) = (self.topics(), self.room());
        let is_short = self.is_short;
        let openers = topics
            .iter()
            .flat_map(|it| it.waiting.iter().take(OPENERS.saturating_sub(it.begun)));
        // With very little time, no topic gets a second problem before each has had its first.
        let rounds = match self.fits(
            openers.map(|it| self.cost(&it.problem, Kind::New)).sum(),
            room,
        ) {
            true => OPENERS..=OPENERS,
            false => 1..=OPENERS,
        };
        let mut order = Vec::new();
        for depth in rounds {
            for topic in &mut topics {
                while topic.begun < depth && !topic.waiting.is_empty() {
                    order.extend(topic.take(true));
                }
            }
        }
        loop {
            // When not everything fits, the hard problems are the ones to leave out.
            let rank = |topic: &Topic| {
                (
                    is_short && topic.first_that_is_not_hard().is_none(),
                    -topic.weakness(),
                )
            };
            let open = topics.iter_mut().filter(|topic| !topic.waiting.is_empty());
            let weakest = open.reduce(|best, other| {
                if rank(other) < rank(best) {
                    other
                } else {
                    best
                }
            });
            match weakest {
                Some(topic) => order.extend(topic.take(is_short)),
                None => return order,
            }
        }
    }
}
