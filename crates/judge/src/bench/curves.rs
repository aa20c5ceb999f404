//! The growth of some right solutions beside the reference's, measured once and kept in the cache.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::growth::{Growth, Ladder};
use crate::generators::store;
use crate::grader::Grader;
use crate::runner::Runner;
use floodmark_languages::Profile;
use floodmark_model::error::{IoContext, Result};
use floodmark_model::problem::Source;

const TIME_FOR_A_CURVE: Duration = Duration::from_millis(400);
const FILE: &str = "plot.json";

#[derive(Serialize, Deserialize)]
pub struct Plot {
    /// What size is counted in.
    pub unit: String,
    pub curves: Vec<(String, Growth)>,
}

pub struct Subject<'s> {
    pub source: &'s Arc<Source>,
    /// Which of the file's solutions, where it has several.
    pub solver: Option<&'s str>,
}

impl Subject<'_> {
    fn label(&self) -> String {
        let file = self
            .source
            .name
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default();
        self.solver
            .map_or(file.to_owned(), |solver| format!("{file} ({solver})"))
    }
}

/// Nothing, if the problem has no reference or its inputs are too small to show growth.
pub fn plot(grader: &mut Grader, subjects: &[Subject]) -> Result<Option<Plot>> {
    let Some(first) = subjects.first() else {
        return Ok(None);
    };
    // The one that a verdict's ratio is taken against, so that the plot and the ratio agree.
    let Some(baseline) = grader.baseline(floodmark_languages::for_source(first.source)?)? else {
        return Ok(None);
    };
    let codes = subjects.iter().map(|it| (it.label(), &it.source.text));
    let compared = (&baseline.source.text, Vec::from_iter(codes));
    let key = store::key(grader, &format!("plot {compared:?}"))?;
    let tools = grader.tools;
    let folder = tools.cache.product(&key, |folder| {
        let json = serde_json::to_vec(&measure(grader, &baseline, subjects)?).unwrap_or_default();
        std::fs::write(folder.join(FILE), json).doing("write", folder)
    })?;
    let json = std::fs::read(folder.join(FILE)).doing("read", &folder)?;
    Ok(serde_json::from_slice(&json).unwrap_or_default())
}

fn measure<'a>(
    grader: &mut Grader<'a>,
    baseline: &Runner<'a>,
    subjects: &[Subject],
) -> Result<Option<Plot>> {
    let problem = grader.problem.clone();
    let Ok(mut ladder) = Ladder::new(grader, &problem)? else {
        return Ok(None);
    };
    let name = format!("the reference in {}", baseline.driver.facts().title);
    let mut runners = vec![(name, baseline.sibling(0))];
    for subject in subjects {
        let program = grader.build_own(subject.source, Profile::Timed)?;
        let runner = program
            .each_entry()
            .find(|it| it.solver().as_deref() == subject.solver);
        runners.extend(runner.map(|runner| (subject.label(), runner)));
    }
    let mut curves = Vec::new();
    for (label, mut runner) in runners {
        let growth = ladder.measure(grader, &mut runner, TIME_FOR_A_CURVE)?;
        curves.extend(growth.map(|growth| (label, growth)));
    }
    let unit = ladder.unit.to_owned();
    Ok((!curves.is_empty()).then_some(Plot { unit, curves }))
}
