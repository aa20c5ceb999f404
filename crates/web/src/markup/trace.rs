//! A trace's steps as markup. Each distinct figure or line is written once, and a step lists its own.

use std::collections::HashMap;

use maud::{Markup, html};
use serde::Serialize;

use super::passage::passage;
use floodmark_engine::wording::passage::Passage;
use floodmark_engine::wording::trace as words;
use floodmark_judge::trace::Trace;

const MOST_CALLS: usize = 24;

/// Each class that colours a drawing, and what it means in a trace.
const LEGEND: [(&str, &str); 5] = [
    ("pointer", "pointed at"),
    ("window", "window, or a waiting call"),
    ("waiting", "queued"),
    ("visited", "visited"),
    ("changed", "just changed"),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TraceStep"))]
pub struct Step {
    caption: String,
    line: usize,
    depth: usize,
    changed: Vec<String>,
    /// Positions among the pieces.
    scene: Vec<usize>,
    calls: Vec<usize>,
}

/// The distinct pieces of markup, in the order of their first use.
#[derive(Default)]
struct Pieces {
    all: Vec<String>,
    positions: HashMap<String, usize>,
}

impl Pieces {
    fn add(&mut self, whole: Passage) -> Vec<usize> {
        let add_block = |block| {
            let markup = passage(&Passage {
                blocks: vec![block],
            })
            .into_string();
            *self.positions.entry(markup).or_insert_with_key(|markup| {
                self.all.push(markup.clone());
                self.all.len() - 1
            })
        };
        whole.blocks.into_iter().map(add_block).collect()
    }
}

/// The steps, and the pieces of markup that they point to.
pub fn steps(trace: &Trace) -> (Vec<Step>, Vec<String>) {
    let mut pieces = Pieces::default();
    let steps = Vec::from_iter(trace.steps.iter().enumerate().map(|(at, step)| {
        let changed = step.variables.iter().filter(|it| it.is_changed);
        Step {
            caption: words::caption(trace, at),
            line: step.line,
            depth: step.depth,
            changed: changed.map(|it| it.name.clone()).collect(),
            scene: pieces.add(words::scene(trace, at)),
            calls: pieces.add(words::call_tree(trace, at, MOST_CALLS)),
        }
    }));
    (steps, pieces.all)
}

/// What the colours of a trace's drawings mean.
pub fn legend() -> Markup {
    html! {
        table.cells { tr { @for (class, meaning) in LEGEND { td class=(class) { " " (meaning) " " } } } }
    }
}
