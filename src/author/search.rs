//! Builds the pool of candidates from which `problem generate` chooses.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, Instant};

use super::mix::{Family, Mix, answer_class, answered, arguments, validated};
use crate::constraint::Bound;
use crate::error::Result;
use crate::inputs::mutate::images;
use crate::inputs::sample::{Form, MAX_SIZE};
use crate::judge::panel::Panel;
use crate::judge::runner::Runner;
use crate::problem::Case;
use crate::value::Value;

/// The sizes up to which an input counts as tiny, small and medium. Only larger ones are costly to store.
pub const TIERS: [usize; 3] = [16, 64, 400];

/// About how many elements one stage of the search may make in all.
const EFFORT: usize = 2_000_000;

/// Only a slow reference, such as a brute force, ever meets this; it is the one thing that can make two runs differ.
const STAGE_TIME: Duration = Duration::from_secs(30);

const NEIGHBOURS: usize = 16;

pub struct Candidate {
    /// Named after its generator, and with its answer.
    pub case: Case,
    pub class: i64,
    /// The answer's magnitude, then whatever the setter measures.
    pub scores: Vec<i128>,
    /// Neighbours that have another answer, one for each such answer.
    pub edges: Vec<usize>,
    /// Positions in the list of mistakes, of those that it exposes.
    pub kills: Vec<usize>,
}

impl Candidate {
    pub fn tier(&self) -> usize {
        TIERS
            .iter()
            .take_while(|&&limit| self.case.size > limit)
            .count()
    }
}

pub struct Search<'s, 'a> {
    pub panel: &'s mut Panel<'a>,
    pub mix: Mix<'s>,
    pub pool: Vec<Candidate>,
    known: HashMap<u128, usize>,
    /// The answers that say "impossible" or the like, known by how often they occur at every size.
    pub trivial: Vec<Value>,
    /// The size from which the reference was too slow.
    pub ceiling: Option<usize>,
}

fn magnitude(answer: &Value) -> i128 {
    match answer {
        Value::Int(n) => n.abs(),
        Value::Float(x) => x.abs() as i128,
        _ => answer.size() as i128,
    }
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(panel: &'s mut Panel<'a>, mix: Mix<'s>) -> Self {
        Self {
            panel,
            mix,
            pool: Vec::new(),
            known: HashMap::new(),
            trivial: Vec::new(),
            ceiling: None,
        }
    }

    pub fn is_trivial(&self, index: usize) -> bool {
        self.pool[index]
            .case
            .expected
            .as_ref()
            .is_some_and(|answer| self.trivial.contains(answer))
    }

    /// Answers valid drafts, and returns their positions in the pool.
    pub fn admit(&mut self, mut drafts: Vec<Case>) -> Result<Vec<usize>> {
        drafts.retain(|draft| self.ceiling.is_none_or(|ceiling| draft.size < ceiling));
        let sizes: Vec<usize> = drafts.iter().map(|draft| draft.size).collect();
        let (cases, gave_out) = answered(self.panel, drafts, "generating cases")?;
        if gave_out {
            self.ceiling = sizes
                .get(cases.len())
                .map(|&size| size.max(TIERS[0]))
                .or(self.ceiling);
        }
        let mut measures = self
            .panel
            .setter
            .call("measure", &arguments(&cases))?
            .unwrap_or_default()
            .into_iter();
        let admit = |case: Case| {
            let measured = measures.next().unwrap_or_default();
            *self
                .known
                .entry(xxhash_rust::xxh3::xxh3_128(case.arguments.as_bytes()))
                .or_insert_with(|| {
                    let answer = case.expected.as_ref().unwrap_or(&Value::Null);
                    let scores = [magnitude(answer)]
                        .into_iter()
                        .chain(measured.items().iter().filter_map(Value::as_int))
                        .collect();
                    self.pool.push(Candidate {
                        class: answer_class(answer),
                        scores,
                        case,
                        edges: Vec::new(),
                        kills: Vec::new(),
                    });
                    self.pool.len() - 1
                })
        };
        Ok(cases.into_iter().map(admit).collect())
    }

    pub fn draw(&mut self, orders: &[(Family, usize)]) -> Result<Vec<usize>> {
        let drafts = self.mix.draw(self.panel, orders)?;
        self.admit(drafts)
    }

    fn neighbours(&mut self, parent: usize, name: &str) -> Result<Vec<usize>> {
        let drafts = self
            .mix
            .neighbours(&self.pool[parent].case, name, NEIGHBOURS);
        let drafts = validated(self.panel, drafts)?;
        self.admit(drafts)
    }

    /// The valid mirror images and transposes of a candidate, each with a word for which it is.
    pub fn images(&mut self, of: usize) -> Result<Vec<usize>> {
        let (problem, case) = (self.panel.problem.clone(), &self.pool[of].case);
        let drafts = images(&problem.constraints, &case.input())
            .into_iter()
            .map(|(name, input)| Case::new(problem.signature(), name, &input))
            .collect();
        let drafts = validated(self.panel, drafts)?;
        self.admit(drafts)
    }

    /// Draws from every generator at every size.
    pub fn explore(&mut self) -> Result<()> {
        // Where a problem has only lone numbers, size stands for their magnitude.
        let largest = self.mix.largest.max(TIERS[2]);
        let [tiny, small, medium] = TIERS;
        for sizes in [
            0..=tiny,
            tiny..=small,
            small..=medium,
            medium..=largest.min(2500),
            largest / 40..=largest / 8,
            largest / 8..=largest / 2,
            largest..=largest,
        ] {
            let (count, started) = ((EFFORT / sizes.end()).clamp(30, 8000), Instant::now());
            let batch = (20_000 / sizes.end()).clamp(1, 200);
            for _ in (0..count)
                .step_by(batch)
                .take_while(|_| started.elapsed() < STAGE_TIME)
            {
                let orders: Vec<_> = (0..batch).map(|_| self.mix.order(sizes.clone())).collect();
                self.draw(&orders)?;
            }
        }
        for family in self.mix.families() {
            self.draw(&vec![
                (family, largest);
                (EFFORT / 10 / largest).clamp(2, 12)
            ])?;
        }
        let mut counts: BTreeMap<String, (usize, &Value)> = BTreeMap::new();
        let plain = self
            .pool
            .iter()
            .filter_map(|candidate| candidate.case.expected.as_ref())
            .filter(|answer| answer.size() <= 1);
        plain.for_each(|answer| counts.entry(answer.to_string()).or_insert((0, answer)).0 += 1);
        // A common answer that has an equally common neighbour is just a small number.
        let count_of = |answer: Option<i128>| {
            answer
                .and_then(|n| counts.get(&n.to_string()))
                .map_or(0, |(count, _)| *count)
        };
        let stands_out = |(count, answer): &&(usize, &Value)| {
            *count * 25 > self.pool.len()
                && (answer.as_int().is_none_or(|n| n <= 0)
                    || *count > 10 * count_of(answer.as_int().map(|n| n + 1)))
        };
        self.trivial = counts
            .values()
            .filter(stands_out)
            .map(|(_, answer)| (*answer).clone())
            .filter(|answer| !matches!(answer, Value::Bool(_)))
            .collect();
        Ok(())
    }

    /// The shortest input that reaches `bound`, drawn on purpose if need be.
    pub fn reach(&mut self, bound: &Bound) -> Result<Option<usize>> {
        let problem = self.panel.problem.clone();
        let mut found: Vec<usize> = Vec::new();
        for round in 0..150 {
            let size = if round < 140 {
                [2, 6, 12, 40][round % 4]
            } else {
                MAX_SIZE
            };
            let drawn = self.draw(&vec![(Family::Sampled(Form::Edge(bound)), size); 2])?;
            found.extend(drawn.into_iter().filter(|&index| {
                problem
                    .constraints
                    .reaches(&self.pool[index].case.input(), bound)
            }));
            if found.len() >= 12 {
                break;
            }
        }
        if found.is_empty() {
            found.extend((0..self.pool.len()).find(|&index| {
                problem
                    .constraints
                    .reaches(&self.pool[index].case.input(), bound)
            }));
        }
        Ok(found.into_iter().min_by_key(|&index| {
            (
                self.pool[index].case.arguments.len().max(2000).ilog2(),
                self.is_trivial(index),
                self.pool[index].case.arguments.len(),
            )
        }))
    }

    /// The candidates up to medium size, by their tier and class of answer.
    pub fn strata(&self) -> BTreeMap<(usize, i64), Vec<usize>> {
        let mut strata: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, candidate) in self
            .pool
            .iter()
            .enumerate()
            .filter(|(_, candidate)| candidate.tier() < TIERS.len())
        {
            strata
                .entry((candidate.tier(), candidate.class))
                .or_default()
                .push(index);
        }
        strata
    }

    /// Finds the inputs at which one change changes the answer. Rare answers get as many tries as common ones.
    pub fn sharpen(&mut self) -> Result<()> {
        let started = Instant::now();
        for _ in 0..4 {
            let strata: Vec<Vec<usize>> = self.strata().into_values().collect();
            for turn in (0..if strata.is_empty() { 0 } else { 700 })
                .take_while(|_| started.elapsed() < STAGE_TIME)
            {
                let parent = self.mix.rng.pick(&strata[turn % strata.len()]);
                let mut answers = BTreeSet::from([self.pool[parent]
                    .case
                    .expected
                    .as_ref()
                    .map(Value::to_string)]);
                let mut edges = self.neighbours(parent, "knife-edge")?;
                edges.retain(|&index| {
                    answers.insert(
                        self.pool[index]
                            .case
                            .expected
                            .as_ref()
                            .map(Value::to_string),
                    )
                });
                self.pool[parent].edges = edges;
            }
        }
        Ok(())
    }

    /// The candidate with the highest score of a kind, the smallest if several have it.
    pub fn best(&self, score: usize, among: impl Iterator<Item = usize>) -> Option<usize> {
        among
            .filter(|&index| !self.is_trivial(index))
            .max_by_key(|&index| {
                (
                    self.pool[index].scores.get(score),
                    std::cmp::Reverse((self.pool[index].case.arguments.len(), index)),
                )
            })
    }

    /// Mutates the best candidate for as long as that raises the score, and returns the last.
    pub fn climb(&mut self, score: usize) -> Result<Option<usize>> {
        let Some(mut best) = self.best(score, 0..self.pool.len()) else {
            return Ok(None);
        };
        let started = Instant::now();
        for _ in (0..(EFFORT / NEIGHBOURS / self.pool[best].case.size.max(1)).min(1500))
            .take_while(|_| started.elapsed() < STAGE_TIME)
        {
            let neighbours = self.neighbours(best, "climbed")?;
            // Stepping sideways to an equal score gets off a plateau.
            let step = self.best(score, neighbours.into_iter()).filter(|&next| {
                self.pool[next].scores.get(score) >= self.pool[best].scores.get(score)
            });
            best = step.unwrap_or(best);
        }
        Ok(self.best(score, 0..self.pool.len()))
    }

    fn expose_on(
        &mut self,
        mistake: usize,
        runner: &mut Runner,
        indexes: &[usize],
    ) -> Result<Vec<usize>> {
        let outcomes = runner.call_all(
            indexes
                .iter()
                .map(|&index| self.pool[index].case.arguments.as_str()),
        )?;
        let mut killers = Vec::new();
        for (&index, outcome) in indexes.iter().zip(outcomes) {
            let failure = self.panel.grade(&self.pool[index].case, outcome)?;
            if failure.is_some_and(|failure| failure.verdict != crate::judge::Verdict::TimeLimit)
                && !self.pool[index].kills.contains(&mistake)
            {
                self.pool[index].kills.push(mistake);
                killers.push(index);
            }
        }
        Ok(killers)
    }

    /// Marks the candidates that a mistake fails, and breeds more from them if they are few.
    pub fn expose(&mut self, mistake: usize, runner: &mut Runner) -> Result<()> {
        let mut order: Vec<usize> = (0..self.pool.len()).collect();
        order.sort_by_key(|&index| self.pool[index].tier());
        let (mut killers, started) = (Vec::new(), Instant::now());
        for batch in order.chunks(200) {
            if (killers.len() >= 20 && self.pool[batch[0]].tier() == TIERS.len())
                || started.elapsed() > STAGE_TIME
            {
                break;
            }
            killers.extend(self.expose_on(mistake, runner, batch)?);
        }
        for _ in 0..if killers.len() < 20 && !killers.is_empty() {
            20
        } else {
            0
        } {
            let parent = self.mix.rng.pick(&killers);
            let children = self.neighbours(parent, "knife-edge")?;
            killers.extend(self.expose_on(mistake, runner, &children)?);
        }
        Ok(())
    }
}
