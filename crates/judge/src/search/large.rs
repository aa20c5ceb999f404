//! Inputs that are larger than most because a constant or a checker asks for that.

use floodmark_model::error::Result;
use floodmark_model::inputs::form::Form;
use floodmark_model::inputs::pattern::Pattern;
use floodmark_model::value::Input;

use super::Search;

/// The elements of all the inputs of one kind here. Python gets through them in under a tenth of a second.
const MAX_ELEMENTS: usize = 120_000;

/// An input is drawn this often for each length or number that a constant can be, if it is small.
const DRAWS_OF_A_PIN: usize = 8;

const LONG_RUNS: usize = 60;

/// Where inputs can be this large, no right solution is cubic, and a run of a thousand costs little.
const LOOSE_BOUND: usize = 3000;

/// This many histories of so many calls are each followed by so many random draws.
const HISTORIES: usize = 8;
const HISTORY_CALLS: usize = 24;
const DRAWS: usize = 3000;

/// Enough elements of a modest size for their sum to pass a guessed ceiling, or 32 bits.
const CORNER_SIZE: usize = 20_000;

/// A tour puts this many keys into one bucket.
const TOUR_KEYS: usize = 66;

impl Search<'_, '_> {
    /// Runs inputs from `draft` until it has been asked `count` times, or they have many elements.
    fn run_drafted(
        &mut self,
        count: usize,
        mut draft: impl FnMut(&mut Self, usize) -> Option<Input>,
    ) -> Result<()> {
        let (mut inputs, mut elements) = (Vec::new(), 0);
        for turn in 0..count {
            if elements < MAX_ELEMENTS
                && let Some(input) = draft(self, turn)
            {
                elements += self.mix.sampler.effort(&input);
                inputs.push(input);
            }
        }
        inputs.sort_by_cached_key(|input| self.mix.sampler.effort(input));
        for some in inputs.chunks(DRAWS_OF_A_PIN) {
            self.run(some.to_vec())?;
        }
        Ok(())
    }

    /// Makes each of the solution's constants a length, and a lone number.
    pub(super) fn pin_constants(&mut self) -> Result<()> {
        let pins = self.aimer.pins();
        let forms = Form::worst_cases(&self.problem.constraints);
        // Every pin has its first turn before any has its second.
        self.run_drafted(pins.len() * DRAWS_OF_A_PIN, |search, turn| {
            let (pin, rng) = (&pins[turn % pins.len()], &mut search.mix.rng);
            let form = if turn < pins.len() {
                Form::Any
            } else {
                rng.pick(&forms)
            };
            let size = 4 + rng.below(12);
            let input = search.aimer.pinned(rng, pin, size, form)?;
            let is_repainted = pin.is_a_length() && rng.chance(40);
            let other = is_repainted.then(|| search.aimer.repainted(rng, &input));
            other.flatten().or(Some(input))
        })
    }

    /// Makes the solution's constants, and the ends of a byte, into counts of equal elements.
    pub(super) fn lengthen_runs(&mut self) -> Result<()> {
        if self.mix.largest < LOOSE_BOUND {
            return Ok(());
        }
        self.run_drafted(LONG_RUNS, |search, _| {
            let rng = &mut search.mix.rng;
            let parent = search.corpus.parent(rng)?;
            search.aimer.with_long_run(rng, parent)
        })
    }

    /// Sets a long input of the highest values beside each lone number's least.
    pub(super) fn reach_corners(&mut self) -> Result<()> {
        if self.mix.largest < LOOSE_BOUND || self.problem.signature().is_class() {
            return Ok(());
        }
        let (floors, form) = (self.aimer.floors(), Form::Pattern(Pattern::AllHighest));
        self.run_drafted(floors.len(), |search, turn| {
            search
                .aimer
                .pinned(&mut search.mix.rng, &floors[turn], CORNER_SIZE, form)
        })
    }

    /// Gives a class keys that collide in a table whose size is one of the solution's constants.
    pub(super) fn crowd_a_bucket(&mut self) -> Result<()> {
        if !self.problem.signature().is_class() {
            return Ok(());
        }
        let strides = self
            .constants()
            .into_iter()
            .filter_map(|it| u32::try_from(it).ok());
        let strides = Vec::from_iter(strides);
        self.run_drafted(strides.len(), |search, turn| {
            let stride = strides[turn] as usize;
            search.aimer.tour(&mut search.mix.rng, stride, TOUR_KEYS)
        })
    }

    /// Follows short histories with many draws, for a class whose checker tests them for fairness.
    pub(super) fn test_fairness(&mut self) -> Result<()> {
        if !self.problem.comparison.checker || !self.problem.signature().is_class() {
            return Ok(());
        }
        self.run_drafted(HISTORIES, |search, _| {
            let rng = &mut search.mix.rng;
            let history = search
                .aimer
                .played(&search.aimer.churn(rng), HISTORY_CALLS)?;
            search.aimer.then_many_draws(rng, &history, DRAWS)
        })
    }
}
