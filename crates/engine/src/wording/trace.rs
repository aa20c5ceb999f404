//! A trace in words and drawings. The table, the player and the page share what is here.

use std::ops::RangeInclusive;

use super::passage::{Passage, Span, Tone};
use super::{values, verdict};
use floodmark_judge::trace::calls::{self, Call};
use floodmark_judge::trace::datum::Container;
use floodmark_judge::trace::scene::{Entry, Scene};
use floodmark_judge::trace::{Event, Trace};
use floodmark_model::text::{clip, inert, one_line};

const MAX_VALUE_CHARS: usize = 400;
const MAX_PRINT_LINES: usize = 12;

/// Values this short share a line, to leave room for the drawings.
const SHORT_VALUE_CHARS: usize = 11;
const SHORT_VALUES_ON_A_LINE: usize = 4;

/// Deeper calls are set in no further.
const MAX_INDENT: usize = 12;

pub fn title(trace: &Trace) -> String {
    one_line(&format!(
        "{} on case {}",
        trace.source.name, trace.case.name
    ))
}

pub fn source_line(trace: &Trace, line: usize) -> String {
    let text = trace.source.text.lines().nth(line.saturating_sub(1));
    inert(&text.unwrap_or_default().replace('\t', "    ")).into_owned()
}

/// From the first line that ran to the end of the function that holds the last.
pub fn code_lines(trace: &Trace) -> RangeInclusive<usize> {
    let ran = trace.steps.iter().map(|step| step.line);
    let (first, last) = (ran.clone().min().unwrap_or(1), ran.max().unwrap_or(0));
    let margin = |code: &str| code.find(|c: char| !c.is_whitespace());
    let own = margin(&source_line(trace, first));
    let rest = trace
        .source
        .text
        .lines()
        .skip(last)
        .map(|code| margin(&code.replace('\t', "    ")));
    first..=last + rest.take_while(|it| it.is_none() || *it > own).count()
}

pub fn indentation(depth: usize) -> String {
    "  ".repeat(depth.saturating_sub(1).min(MAX_INDENT))
}

pub fn call_at(trace: &Trace, at: usize) -> Option<&Call> {
    let found = trace.calls.binary_search_by_key(&at, |call| call.start);
    found.ok().map(|position| &trace.calls[position])
}

/// What happens at a step.
pub fn caption(trace: &Trace, at: usize) -> String {
    let step = &trace.steps[at];
    let (line, function) = (step.line, &step.function);
    let what = match step.event {
        Event::Call => format!(
            "{} is called",
            call_at(trace, at).map_or(function, |it| &it.label)
        ),
        Event::Line => format!("{function} is about to run line {line}"),
        Event::Turn => format!("a turn of the loop on line {line} has ended"),
        Event::Return => match calls::result(step) {
            Some(result) => format!("{function} returns {result}"),
            None => format!("{function} returns"),
        },
    };
    let skipped = at
        .checked_sub(1)
        .map_or(0, |it| step.number - trace.steps[it].number - 1);
    let gap = if skipped > 0 {
        format!(" ({skipped} steps before it are left out)")
    } else {
        String::new()
    };
    format!("step {}: {what}{gap}", step.number)
}

fn entry(entry: Entry) -> [Span; 3] {
    let note = match entry.container {
        Some(Container::Queue) => "  queue, front first",
        Some(Container::Stack) => "  stack, top last",
        Some(Container::Heap) => "  heap",
        Some(Container::List | Container::Set | Container::Map) | None => "",
    };
    let tone = if entry.is_changed {
        Tone::Good
    } else {
        Tone::Plain
    };
    let value = tone.of(clip(&entry.text, MAX_VALUE_CHARS));
    [
        Tone::Plain.of(format!("{} = ", entry.name)),
        value,
        Tone::Quiet.of(note),
    ]
}

/// The variables at a step.
pub fn scene(trace: &Trace, at: usize) -> Passage {
    let Scene { figures, entries } = Scene::of(trace, at);
    let mut out = Passage::default();
    for figure in figures {
        out.figure(&figure.name, None, figure.drawing);
    }
    let is_short = |it: &Entry| it.container.is_none() && it.text.len() <= SHORT_VALUE_CHARS;
    let (short, long): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_short);
    let mut short = short.into_iter().peekable();
    while short.peek().is_some() {
        let spaced = |it| entry(it).into_iter().chain([Tone::Plain.of("   ")]);
        out.line(short.by_ref().take(SHORT_VALUES_ON_A_LINE).flat_map(spaced));
    }
    long.into_iter().for_each(|it| out.line(entry(it)));
    out
}

/// The latest `most` calls that have begun by a step, with the results that are known by then.
/// Nothing, if the solution makes no calls of its own.
pub fn call_tree(trace: &Trace, at: usize, most: usize) -> Passage {
    let mut out = Passage::default();
    let begun = &trace.calls[..trace.calls.partition_point(|call| call.start <= at)];
    if trace.calls.len() < 2 {
        return out;
    }
    let is_open = |call: &Call| {
        call.end
            .map_or(call.depth <= trace.steps[at].depth, |end| end > at)
    };
    // The calls that are under way are kept, and the earliest of those that have ended make room.
    let open = begun.iter().filter(|call| is_open(call)).count();
    let mut surplus = (begun.len() - open).saturating_sub(most.saturating_sub(open));
    let is_shown =
        |call: &&Call| is_open(call) || surplus.checked_sub(1).map(|rest| surplus = rest).is_none();
    let shown = Vec::from_iter(begun.iter().filter(is_shown));
    for call in &shown[shown.len().saturating_sub(most)..] {
        let tone = if is_open(call) {
            Tone::Strong
        } else {
            Tone::Plain
        };
        let result = call
            .result
            .iter()
            .filter(|_| !is_open(call))
            .map(|it| format!(" → {it}"));
        let text = format!(
            "{}{}{}",
            indentation(call.depth),
            call.label,
            result.collect::<String>()
        );
        out.line([
            tone.of(text),
            Tone::Warning.of(if call.is_repeat { "  (again)" } else { "" }),
        ]);
    }
    out
}

pub fn input(trace: &Trace) -> Passage {
    values::input(&trace.problem, &trace.case.input(), trace.wrong_call())
}

/// How the run ended, beside how it should have.
pub fn ending(trace: &Trace) -> Passage {
    let mut out = Passage::default();
    if let Some(repeat) = trace.repeat {
        let (first, again) = (&trace.steps[repeat.first], &trace.steps[repeat.again]);
        let text = format!(
            "It never ends. The state began to repeat at step {}, on line {}: step {} has every variable the same.",
            first.number, first.line, again.number
        );
        out.line([Tone::Bad.of(text)]);
    }
    if let Some(failure) = &trace.failure {
        if let Some(last) = trace
            .steps
            .last()
            .filter(|_| failure.actual.is_none() && trace.repeat.is_none())
        {
            let code = source_line(trace, last.line);
            out.line([Tone::Bad.of(format!(
                "The trace ends on line {}: {}",
                last.line,
                code.trim()
            ))]);
        }
        out.append(verdict::outcome(&trace.problem, failure));
    } else if let Some(actual) = &trace.actual {
        out.append(values::answer(&trace.problem, "returned", actual));
        out.line(
            trace
                .case
                .expected
                .as_ref()
                .map(|_| Tone::Good.of("That is right.")),
        );
        if !trace.prints.trim().is_empty() {
            out.line([Tone::Quiet.of("it printed:")]);
            verdict::quote(&mut out, Tone::Plain, &trace.prints, MAX_PRINT_LINES);
        }
    }
    for &line in &trace.suspects {
        let code = source_line(trace, line);
        out.labelled(
            "clue",
            Tone::Warning.of(format!("line {line}: {}", code.trim())),
        );
    }
    out
}
