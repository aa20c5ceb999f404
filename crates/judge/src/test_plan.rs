//! The cases that solutions are judged on, and how much passing them proves.
//!
//! Most wrong code fails a small stored case, so the large cases and the sweep are read, or on a
//! problem's first run generated, only when a solution gets that far.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::case_runs::in_order;
use super::generators::kinds::LARGE;
use super::generators::recipes;
use super::generators::sweep::Generated;
use super::grader::Grader;
use super::remark::Note;
use super::selection::{Selection, select_whole};
use super::sweep_source::{dismiss_wrong_reference, generate_sweep, lacks_checker};
use super::{Judgement, Verdict};
use floodmark_model::error::{Error, Result};
use floodmark_model::problem::cases::{Maker, Suite};
use floodmark_model::problem::{Case, Source};

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Full,
    /// Generated inputs were passed, but some were not run or have no answer, or they may all
    /// break a promise that is not understood.
    Partial,
    /// Only cases that a person wrote or chose have answers.
    Examples,
}

impl Strength {
    /// As JSON and the history spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Partial => "partial",
            Self::Examples => "examples",
        }
    }
}

pub fn is_swept(case: &Case) -> bool {
    case.origin.maker == Maker::Sweep
}

pub fn is_generated(case: &Case) -> bool {
    case.origin.maker != Maker::Person
}

/// The inputs of the `sweep` stage.
pub struct Sweep {
    /// One with no expected value can only crash a solution, or take it past a limit. Stored cases
    /// that may be invalid follow the generated ones.
    all: Vec<Case>,
    /// The generator of each generated case, by the case's position.
    kinds: Vec<String>,
    /// Indices into `all`, smallest case first. Inputs that were ruled invalid are in neither list.
    pub deciding: Vec<usize>,
    pub doubtful: Vec<usize>,
    /// What passing every stored case and all of the sweep proves.
    pub strength: Strength,
    /// Why that is less than it might be.
    pub caveats: Vec<Note>,
}

impl Sweep {
    pub(super) fn new(grader: &Grader, generated: Generated, stored_in_doubt: Vec<Case>) -> Self {
        let all = [generated.cases, stored_in_doubt].into_iter().flatten();
        let all: Vec<Case> = all.collect();
        let mut indices = Vec::from_iter(0..all.len());
        indices.retain(|&index| !grader.rulings.is_invalid(&all[index]));
        indices.sort_by_key(|&index| all[index].bulk());
        let (doubtful, deciding) = indices
            .iter()
            .partition(|&&it| grader.is_doubtful(&all[it]));
        Self {
            all,
            kinds: generated.kinds,
            deciding,
            doubtful,
            strength: Strength::Examples,
            caveats: Vec::new(),
        }
    }

    pub fn cases(&self, indices: &[usize]) -> Vec<&Case> {
        indices.iter().map(|&index| &self.all[index]).collect()
    }

    /// Stored cases are few and chosen, so they are treated as the large ones are.
    fn kind_of(&self, case: &Case) -> &str {
        let kind = self.kinds.get(case.position).filter(|_| is_swept(case));
        kind.map_or(LARGE, String::as_str)
    }

    /// Whether no allowance may drop `case`.
    pub fn is_large(&self, case: &Case) -> bool {
        self.kind_of(case) == LARGE
    }

    /// `cases` in a group for each kind, each in the order that it had.
    pub fn by_kind<'c>(&self, cases: &[&'c Case]) -> Vec<Vec<&'c Case>> {
        let mut groups: BTreeMap<&str, Vec<&Case>> = BTreeMap::new();
        for case in cases {
            groups.entry(self.kind_of(case)).or_default().push(case);
        }
        groups.into_values().collect()
    }
}

pub struct TestPlan {
    /// The selected cases that are stored whole, and the recipes of the large ones.
    pub suite: Suite,
    selection: Selection,
    /// Why the user's reference is not used, if it is not.
    dismissal: Option<Note>,
    /// What a verdict will rest on, as far as can be told before the sweep is generated.
    likely_strength: Strength,
    large: OnceCell<Vec<Case>>,
    sweep: OnceCell<Sweep>,
}

fn get_or_make<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

impl TestPlan {
    pub fn new(grader: &mut Grader, selection: &Selection) -> Result<Self> {
        let mut plan = Self::of(select_whole(grader, selection)?, selection.clone());
        if !matches!(selection, Selection::Everything) {
            return Ok(plan);
        }
        // Recipes need the reference, and they have their own way to tell that it is wrong.
        if grader
            .reference_source
            .as_ref()
            .is_some_and(|it| !it.shipped)
        {
            plan.large(grader)?;
        }
        plan.dismissal = dismiss_wrong_reference(grader, &plan.suite)?;
        let has_answers = plan.suite.cases.iter().any(is_generated)
            || grader.reference_source.is_some() && !lacks_checker(grader)?;
        plan.likely_strength = match has_answers {
            true if grader.problem.not_understood.is_empty() => Strength::Full,
            true => Strength::Partial,
            false => Strength::Examples,
        };
        Ok(plan)
    }

    pub(super) fn of(suite: Suite, selection: Selection) -> Self {
        Self {
            suite,
            selection,
            dismissal: None,
            likely_strength: Strength::Examples,
            large: OnceCell::new(),
            sweep: OnceCell::new(),
        }
    }

    #[cfg(all(test, unix))]
    pub(super) fn with_sweep(self, sweep: Sweep) -> Self {
        let sweep = OnceCell::from(sweep);
        Self { sweep, ..self }
    }

    /// A judgement that knows how many stored cases there are, and has run none of them.
    pub fn blank_judgement(
        &self,
        grader: &Grader,
        source: &Arc<Source>,
        verdict: Verdict,
    ) -> Judgement {
        let problem = &grader.problem;
        let large = self.suite.recipes.iter();
        let large = large.filter(|it| problem.not_understood.is_empty() && !it.origin.unverified);
        let total = self.whole_cases(grader).len() + large.count();
        Judgement {
            strength: self.likely_strength,
            limits: grader.limits,
            ..Judgement::new(problem, source, verdict, total)
        }
    }

    /// A case that was asked for by name is run even if it may be invalid.
    fn for_stored_stage<'p>(&self, grader: &Grader, cases: &'p [Case]) -> Vec<&'p Case> {
        let is_named = matches!(self.selection, Selection::Named(_));
        in_order(
            cases
                .iter()
                .filter(|case| is_named || !grader.is_doubtful(case)),
        )
    }

    /// The cases of the `stored` stage that are stored whole, smallest first.
    pub fn whole_cases(&self, grader: &Grader) -> Vec<&Case> {
        self.for_stored_stage(grader, &self.suite.cases)
    }

    /// The cases of the `stored` stage that come from recipes, smallest first.
    pub fn large_cases(&self, grader: &mut Grader) -> Result<Vec<&Case>> {
        let large = self.large(grader)?;
        Ok(self.for_stored_stage(grader, large))
    }

    fn large(&self, grader: &mut Grader) -> Result<&Vec<Case>> {
        get_or_make(&self.large, || recipes::cases(grader, &self.suite))
    }

    /// Every certainly valid case that has been read so far, smallest first.
    pub fn deciding_so_far(&self, grader: &Grader) -> Vec<&Case> {
        let mut cases = self.whole_cases(grader);
        if let Some(large) = self.large.get() {
            cases.extend(self.for_stored_stage(grader, large));
        }
        if let Some(sweep) = self.sweep.get() {
            cases.extend(sweep.cases(&sweep.deciding));
        }
        in_order(cases)
    }

    /// Whether it has all of the problem's cases, and not some that were asked for.
    pub fn is_whole(&self) -> bool {
        matches!(self.selection, Selection::Everything)
    }

    pub fn sweep(&self, grader: &mut Grader) -> Result<&Sweep> {
        get_or_make(&self.sweep, || self.make_sweep(grader))
    }

    /// Reads the large cases if the cache has them, for a caller that would otherwise stand idle.
    pub fn read_ahead(&self, grader: &mut Grader) -> Result<()> {
        if recipes::are_cached(grader, &self.suite)? {
            self.large(grader)?;
        }
        Ok(())
    }

    fn make_sweep(&self, grader: &mut Grader) -> Result<Sweep> {
        if !matches!(self.selection, Selection::Everything) {
            return Ok(Sweep::new(grader, Generated::default(), Vec::new()));
        }
        let large = self.large(grader)?;
        let stored = || self.suite.cases.iter().chain(large);
        let mut caveats = Vec::from_iter(self.dismissal.clone());
        let has_large_cases = large.len() == self.suite.recipes.len();
        let generated = match generate_sweep(grader, &self.suite, has_large_cases) {
            Ok(generated) => generated,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(error) => {
                caveats.push(Note::NoSweep(error.to_string()));
                Generated::default()
            }
        };
        if generated.waiting > 0 {
            caveats.push(Note::AnswersToCome {
                inputs: generated.waiting,
            });
        }
        let in_doubt = stored().filter(|case| grader.is_doubtful(case)).cloned();
        let mut sweep = Sweep::new(grader, generated, in_doubt.collect());

        let swept = [sweep.cases(&sweep.deciding), sweep.cases(&sweep.doubtful)].concat();
        let unanswered = swept.iter().filter(|case| case.expected.is_none()).count();
        let has_stored_answers = stored().any(|it| is_generated(it) && !grader.is_doubtful(it));
        let has_answers = unanswered < swept.len() || has_stored_answers;
        let problem = grader.problem.clone();
        if !has_answers {
            caveats.push(examples_note(grader)?);
        } else if !problem.not_understood.is_empty() {
            caveats.push(Note::NotUnderstood {
                promises: problem.not_understood.clone(),
                manifest: problem.folder.shown(floodmark_model::problem::MANIFEST),
            });
        } else if unanswered > 0 {
            caveats.push(Note::Unanswered { inputs: unanswered });
        }
        sweep.strength = match has_answers {
            true if caveats.is_empty() => Strength::Full,
            true => Strength::Partial,
            false => Strength::Examples,
        };
        sweep.caveats = caveats;
        Ok(sweep)
    }
}

fn examples_note(grader: &mut Grader) -> Result<Note> {
    let folder = grader.problem.folder.clone();
    Ok(if grader.reference_source.is_none() {
        Note::NeedsReference {
            folder: folder.shown("reference"),
        }
    } else if lacks_checker(grader)? {
        Note::NeedsChecker {
            folder: folder.shown(""),
        }
    } else {
        Note::NothingGenerated
    })
}
