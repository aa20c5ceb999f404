//! Chooses the cases to keep from the pool of candidates.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::mix::Family;
use super::search::{Search, TIERS};
use crate::constraint::Bound;
use crate::error::Result;
use crate::inputs::sample::{Form, MAX_SIZE};
use crate::problem::Case;
use crate::problem::case_writer::case_toml;

const MAX_CASES: usize = 246;

/// Large cases are added for variety only while the file is shorter than this. Those that a bound needs always are.
const LARGE_BYTES: usize = 230_000;
const MEDIUM_BYTES: usize = 330_000;

/// A small case no longer than this always has room.
const CHEAP_BYTES: usize = 1000;

/// How many cases should expose each mistake.
const WITNESSES: usize = 4;

pub struct Chooser<'c, 's, 'a> {
    search: &'c mut Search<'s, 'a>,
    chosen: Vec<(usize, String)>,
    /// The examples' inputs and the chosen ones.
    taken: HashSet<String>,
    bytes: usize,
}

impl<'c, 's, 'a> Chooser<'c, 's, 'a> {
    pub fn new(search: &'c mut Search<'s, 'a>, examples: &[Case]) -> Self {
        Self {
            search,
            chosen: Vec::new(),
            taken: examples.iter().map(|case| case.arguments.clone()).collect(),
            bytes: 0,
        }
    }

    fn cost(&self, index: usize) -> usize {
        case_toml(
            self.search.panel.problem.signature(),
            &self.search.pool[index].case,
        )
        .len()
    }

    /// Keeps a candidate under `name`, or under its generator's if that is empty.
    fn take(&mut self, index: usize, name: &str) {
        let case = &self.search.pool[index].case;
        if self.taken.insert(case.arguments.clone()) {
            self.chosen.push((
                index,
                if name.is_empty() { &case.name } else { name }.to_owned(),
            ));
            self.bytes += self.cost(index);
        }
    }

    /// As [`Chooser::take`], if there is room.
    fn offer(&mut self, index: usize, name: &str) {
        let cost = self.cost(index);
        // Even a tiny input can have a long answer.
        let tier = self.search.pool[index]
            .tier()
            .max(if cost > CHEAP_BYTES { 2 } else { 0 });
        if self.chosen.len() < MAX_CASES
            && self.bytes + cost < [usize::MAX, usize::MAX, MEDIUM_BYTES, LARGE_BYTES][tier]
        {
            self.take(index, name);
        }
    }

    fn offer_images(&mut self, of: usize, name: &str, most: usize) -> Result<()> {
        let mut images = self.search.images(of)?;
        if images.len() > most {
            // The transpose, which is first, is the image most often valid and most often telling.
            self.search
                .mix
                .rng
                .shuffle(&mut images[usize::from(most > 1)..]);
        }
        for image in images.into_iter().take(most) {
            self.offer(image, &format!("{name}-mirrored"));
        }
        Ok(())
    }

    /// The smallest and largest inputs, the best of each score, and a case on each bound. Returns the bounds not reached.
    pub fn extremes(&mut self, bounds: &[Bound], peaks: &[usize]) -> Result<Vec<String>> {
        let pool = &self.search.pool;
        let mut by_bulk: Vec<usize> = (0..pool.len()).collect();
        by_bulk.sort_by_key(|&index| pool[index].case.bulk());
        let smallest_size = by_bulk.first().map_or(0, |&index| pool[index].case.size);
        let mut classes = HashSet::new();
        let smallest: Vec<usize> = by_bulk
            .iter()
            .copied()
            .take_while(|&index| pool[index].case.size <= smallest_size + 1)
            .filter(|&index| classes.insert((pool[index].case.size, pool[index].class)))
            .take(6)
            .collect();
        smallest
            .into_iter()
            .for_each(|index| self.take(index, "smallest"));
        for (score, &peak) in peaks.iter().enumerate() {
            let is_number = self.search.pool[peak]
                .case
                .expected
                .as_ref()
                .is_some_and(|answer| answer.as_float().is_some());
            if is_number || score > 0 {
                self.take(
                    peak,
                    if score == 0 {
                        "longest-answer"
                    } else {
                        "largest-on-the-way"
                    },
                )
            }
        }
        let problem = self.search.panel.problem.clone();
        let (mut missed, mut inputs) = (
            Vec::new(),
            self.chosen
                .iter()
                .map(|&(index, _)| self.search.pool[index].case.input())
                .collect::<Vec<_>>(),
        );
        for bound in bounds.iter().filter(|bound| bound.storable) {
            if inputs
                .iter()
                .any(|input| problem.constraints.reaches(input, bound))
            {
                continue;
            }
            match self.search.reach(bound)? {
                Some(index) => {
                    self.take(index, "bound");
                    inputs.push(self.search.pool[index].case.input());
                }
                None => missed.push(bound.label.clone()),
            }
        }
        for form in [Form::Wide, Form::Tall].into_iter().filter(|_| {
            problem
                .constraints
                .variables
                .iter()
                .any(|variable| variable.ty.is_grid())
        }) {
            let drawn = self
                .search
                .draw(&vec![(Family::Sampled(form), MAX_SIZE); 60])?;
            let thin: Vec<usize> = drawn
                .into_iter()
                .filter(|&index| self.search.pool[index].case.size <= 1000)
                .collect();
            self.search
                .best(0, thin.into_iter())
                .into_iter()
                .for_each(|index| self.take(index, Family::Sampled(form).name()));
        }
        Ok(missed)
    }

    /// For each mistake, the smallest cases that expose it, their mirror images, and larger ones.
    pub fn witnesses(&mut self, mistakes: usize) -> Result<()> {
        let killers_of = |search: &Search, mistake| {
            let mut killers: Vec<usize> = (0..search.pool.len())
                .filter(|&index| search.pool[index].kills.contains(&mistake))
                .collect();
            killers.sort_by_key(|&index| search.pool[index].case.bulk());
            killers
        };
        for mistake in 0..mistakes {
            let killers = killers_of(self.search, mistake);
            let Some(&smallest) = killers.first() else {
                continue;
            };
            let name = self.search.pool[smallest].case.name.clone();
            self.take(smallest, "");
            // A mistake that few inputs expose has relatives, which the images of those inputs expose.
            let is_rare = killers.len() * 50 < self.search.pool.len();
            self.offer_images(smallest, &name, if is_rare { 3 } else { 1 })?;
            for step in 1..WITNESSES {
                let witnessed = self
                    .chosen
                    .iter()
                    .filter(|&&(index, _)| self.search.pool[index].kills.contains(&mistake))
                    .count();
                let killer = killers[(killers.len() - 1) * step / WITNESSES];
                if witnessed < 2 {
                    self.take(killers[step.min(killers.len() - 1)], "");
                } else if is_rare && self.search.pool[killer].tier() < TIERS.len() {
                    self.offer(killer, "");
                    self.offer_images(killer, &self.search.pool[killer].case.name.clone(), 1)?;
                } else if witnessed < WITNESSES {
                    self.offer(killer, "");
                }
            }
        }
        Ok(())
    }

    /// The hardest input of each generator: of middling size for all, and larger while there is room.
    pub fn large(&mut self, peaks: &[usize]) -> Result<()> {
        let largest = self.search.mix.largest;
        let middling = largest.min(1600);
        for (size, least) in [
            (middling, middling / 2),
            (largest, largest * 9 / 10),
            (largest / 4, largest / 10),
        ] {
            // "Impossible" and "for ever" are where a made-up infinity shows, and only at full size.
            for answer in self
                .search
                .trivial
                .clone()
                .into_iter()
                .filter(|_| size == largest)
            {
                let pool = &self.search.pool;
                let having = (0..pool.len())
                    .filter(|&index| pool[index].case.expected.as_ref() == Some(&answer));
                having
                    .max_by_key(|&index| (pool[index].case.size, &pool[index].scores))
                    .into_iter()
                    .for_each(|index| self.offer(index, "largest"));
            }
            for shape in self
                .search
                .mix
                .families()
                .into_iter()
                .filter(|family| matches!(family, Family::Shape(..)))
            {
                let mut drawn = self.search.draw(&vec![
                    (shape.clone(), size);
                    (400_000 / size.max(1)).clamp(2, 40)
                ])?;
                drawn
                    .retain(|&index| !self.taken.contains(&self.search.pool[index].case.arguments));
                // An exponential search may stop at the first route that it finds, so it also needs an input with none.
                let hopeless = drawn
                    .iter()
                    .copied()
                    .find(|&index| self.search.is_trivial(index) && size == middling);
                self.search
                    .best(0, drawn.into_iter())
                    .into_iter()
                    .chain(hopeless)
                    .for_each(|index| self.offer(index, shape.name()));
            }
            let mut kinds: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
            for (index, candidate) in self
                .search
                .pool
                .iter()
                .enumerate()
                .filter(|(_, candidate)| (least..=size * 5 / 4).contains(&candidate.case.size))
            {
                kinds.entry(&candidate.case.name).or_default().push(index);
            }
            let mut hardest: Vec<usize> = kinds
                .values()
                .map(|all| self.search.best(0, all.iter().copied()).unwrap_or(all[0]))
                .collect();
            hardest.sort_by_key(|&index| {
                Reverse((
                    self.search.pool[index].case.size,
                    self.search.pool[index].class,
                ))
            });
            hardest.into_iter().for_each(|index| self.offer(index, ""));
        }
        peaks
            .first()
            .map_or(Ok(()), |&peak| self.offer_images(peak, "longest-answer", 1))
    }

    /// Fills the rest with knife edges, spread evenly over sizes, answers and generators.
    pub fn spread(&mut self) -> Result<()> {
        let mut tiers: Vec<Vec<Vec<usize>>> = vec![Vec::new(); TIERS.len()];
        for ((tier, _), members) in self.search.strata() {
            tiers[tier].push(members);
        }
        tiers
            .iter_mut()
            .for_each(|strata| self.search.mix.rng.shuffle(strata));
        tiers.retain(|strata| !strata.is_empty());
        let mut uses: BTreeMap<String, usize> = BTreeMap::new();
        for turn in 0..if tiers.is_empty() { 0 } else { 4 * MAX_CASES } {
            let strata = &tiers[turn % tiers.len()];
            let members = &strata[turn / tiers.len() % strata.len()];
            let pool = &self.search.pool;
            let trivial = self
                .chosen
                .iter()
                .filter(|&&(index, _)| self.search.is_trivial(index))
                .count();
            let is_wanted = |index: &usize| {
                !self.taken.contains(&pool[*index].case.arguments)
                    && (trivial * 3 < MAX_CASES || !self.search.is_trivial(*index))
            };
            // A case that many known mistakes fail, or whose neighbours have many answers, leaves wrong code little room.
            let merit = |&index: &usize| {
                let candidate = &pool[index];
                2 * (candidate.edges.len().min(3) + candidate.kills.len()) as i64
                    - uses.get(&candidate.case.name).copied().unwrap_or(0) as i64
            };
            let Some(index) = members.iter().copied().filter(is_wanted).max_by_key(merit) else {
                continue;
            };
            let name = pool[index].case.name.clone();
            let edge = pool[index]
                .edges
                .iter()
                .copied()
                .filter(is_wanted)
                .min_by_key(|&edge| (pool[edge].scores[0] - pool[index].scores[0]).abs());
            *uses.entry(name.clone()).or_default() += 1;
            self.offer(index, "");
            match (turn / tiers.len() % 3, edge) {
                (0, Some(edge)) => self.offer(edge, "knife-edge"),
                (1, _) => self.offer_images(index, &name, 1)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The chosen cases, smallest first, each name numbered if it is not the only one of its kind.
    pub fn finish(mut self) -> Vec<Case> {
        self.chosen
            .sort_by_key(|&(index, _)| self.search.pool[index].case.bulk());
        if let Some((_, name)) = self
            .chosen
            .iter_mut()
            .rfind(|(_, name)| name != "longest-answer")
        {
            *name = "largest".to_owned();
        }
        let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
        let named = self.chosen.iter().map(|(index, name)| {
            let count = seen
                .entry(name)
                .and_modify(|count| *count += 1)
                .or_insert(1);
            Case {
                name: if *count == 1 {
                    name.clone()
                } else {
                    format!("{name}-{count}")
                },
                ..self.search.pool[*index].case.clone()
            }
        });
        named.collect()
    }
}
