//! Growth, stress and benchmarks.

use std::time::Duration;

use serde::Serialize;

use super::Html;
use super::files::Code;
use super::judging::Verdicts;
use super::verdict::{FailingInput, Remark, Toned};
use crate::context::Context;
use crate::markup::passage::paragraphs;
use crate::markup::plot::plot;
use floodmark_engine::overview::Plot;
use floodmark_engine::wording::passage::{Passage, Tone};
use floodmark_engine::wording::{bench as words, verdict};
use floodmark_engine::{fresh_seed, measure};
use floodmark_judge::Verdict;
use floodmark_judge::author::stress::Plan;
use floodmark_judge::batch::Options;
use floodmark_judge::bench::{Benchmark, Role};
use floodmark_model::error::Result;
use floodmark_model::text::plural;

const STRESS_TIME: Duration = Duration::from_secs(10);

/// Nothing where the inputs are too small to show growth.
pub fn growth(context: &Context, code: Code) -> Result<Option<Html>> {
    let measured = measure::growth(context, &code.targets(context)?)?;
    Ok(measured.map(|it| plot(&it).into()))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hunted {
    badge: Toned,
    headline: String,
    evidence: Html,
    remarks: Vec<Remark>,
    input: Option<FailingInput>,
}

pub fn stress(context: &Context, code: Code) -> Result<Hunted> {
    code.warm(context)?;
    let plan = Plan {
        seed: fresh_seed(),
        time: Some(STRESS_TIME),
        cases: None,
    };
    let stressed = measure::stress(
        context,
        &code.targets(context)?,
        &plan,
        &Options::default(),
        false,
    )?;
    let (problem, mut evidence) = (&stressed.problem, Passage::default());
    let hunt = stressed.hunt.as_ref();
    let failure = hunt.ok().and_then(|hunt| hunt.failure.as_ref());
    let badge = match (hunt, failure) {
        (Err(complaint), _) => {
            evidence.lines(Tone::Plain, complaint);
            verdict::plain_badge(Verdict::CompileError)
        }
        (Ok(_), None) => Tone::Good.of("✓ no failure"),
        (Ok(_), Some(failure)) => {
            evidence.line([Tone::Plain.of("a random input")]);
            evidence.gap();
            evidence.append(verdict::failure(problem, failure));
            match problem.not_understood.is_empty() {
                true => verdict::plain_badge(failure.verdict),
                false => verdict::doubtful_badge(failure.verdict),
            }
        }
    };
    let tried = hunt.map(|it| {
        format!(
            "{} in {:.1} s, seed {}",
            plural(it.cases_run, "case"),
            it.seconds,
            plan.seed
        )
    });
    let hint = hunt.ok().and_then(|hunt| hunt.hint.as_ref());
    Ok(Hunted {
        badge: badge.into(),
        headline: tried.unwrap_or_default(),
        evidence: paragraphs(&evidence).into(),
        remarks: Vec::from_iter(
            hint.map(|it| Remark::new("hint", Tone::Warning.of(it.to_string()))),
        ),
        input: failure.and_then(|failure| FailingInput::of(problem, failure)),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timing {
    name: String,
    is_own: bool,
    /// The ratio, its interval, the time, the peak heap and the growth.
    cells: [String; 5],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Benched {
    /// The fastest first.
    rows: Vec<Timing>,
    findings: Vec<Toned>,
    plot: Option<Html>,
    /// Code that is not accepted is not timed.
    unfit: Verdicts,
}

fn describe(benchmark: &Benchmark, out: &mut Benched) {
    for row in &benchmark.rows {
        let is_own = row.role == Role::Solution;
        let (name, cells) = (words::name(row), words::measurements(benchmark, row));
        out.rows.push(Timing {
            name: match name.rsplit_once('/') {
                Some((_, file)) if is_own => file.to_owned(),
                _ => name,
            },
            is_own,
            cells,
        });
        if is_own {
            out.findings
                .extend(words::findings(benchmark, row).into_iter().map(Toned::from));
        }
    }
    let omissions = words::omissions(benchmark)
        .into_iter()
        .chain(benchmark.unit.clone().err());
    out.findings
        .extend(omissions.map(|it| Tone::Plain.of(it).into()));
    let curves = words::curves(benchmark).into_iter();
    let curves = Vec::from_iter(curves.map(|(name, growth)| (name, growth.clone())));
    if let (Ok(unit), false) = (&benchmark.unit, curves.is_empty()) {
        let unit = (*unit).to_owned();
        out.plot = Some(plot(&Plot { unit, curves }).into());
    }
}

pub fn bench(context: &Context, code: Code) -> Result<Benched> {
    code.warm(context)?;
    let benched = measure::bench(context, &code.targets(context)?, None)?;
    let mut out = Benched {
        rows: Vec::new(),
        findings: Vec::new(),
        plot: None,
        unfit: (&benched.unfit).into(),
    };
    if let Some(benchmark) = &benched.benchmark {
        describe(benchmark, &mut out);
    }
    Ok(out)
}
