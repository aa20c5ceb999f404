//! The report on a whole workspace.

use maud::{Markup, html};

use super::calendar::calendar;
use super::section::section;
use super::{PLAYER_SCRIPT, page};
use crate::report::{plan, problem, progress};
use floodmark_engine::browse::Row;
use floodmark_engine::listing::{Entry, State};
use floodmark_engine::overview::{Overview, Section};
use floodmark_engine::statistics::Statistics;
use floodmark_model::text::{inert, plural};

/// Each kind of square on the map, and its meaning.
const STATES: [(&str, &str); 5] = [
    ("solved", "solved"),
    ("due", "due for review"),
    ("tried", "tried"),
    ("aside", "known or skipped"),
    ("new", "not tried"),
];

fn table(headings: &[&str], rows: Markup) -> Markup {
    html! { div.scroll { table { tr { @for heading in headings { th { (heading) } } } (rows) } } }
}

fn titled(title: &str, body: Markup) -> Markup {
    html! { section { h2 { (inert(title)) } (body) } }
}

fn tiles(overview: &Overview) -> Markup {
    let (stats, list) = (&overview.statistics, &overview.listing.summary);
    let tiles = [
        (
            format!("{}/{}", list.tally.solved, list.tally.total),
            list.title.as_str(),
        ),
        (stats.all.solved.to_string(), "solved in all"),
        (stats.all.attempts.to_string(), "attempts"),
        (plural(stats.streak, "day"), "streak"),
        (stats.due.to_string(), "due for review"),
    ];
    html! {
        div.tiles { @for (figure, label) in tiles { div { strong { (figure) } (inert(label)) } } }
    }
}

fn state(overview: &Overview, Row { standing, .. }: &Row) -> (&'static str, &'static str) {
    let [solved, due, tried, aside, new] = STATES;
    match State::of(standing, overview.progress.today) {
        State::Solved => solved,
        State::Due => due,
        State::Tried => tried,
        State::Aside => aside,
        State::New => new,
    }
}

/// A problem's square on the map, which leads to its section if it has one.
fn chip(overview: &Overview, entry: &Entry) -> Markup {
    let row = match entry {
        Entry::Here(row) => row,
        Entry::Missing(item) => {
            let title = format!("{}: not imported", plan::item_name(item));
            return html! { a.chip.missing title=(inert(&title)) { (inert(&item.handle())) } };
        }
    };
    let name = row.problem.name();
    let (class, meaning) = state(overview, row);
    let has_section = overview.sections.iter().any(|it| it.problem.name() == name);
    let link = has_section.then(|| format!("#{}", inert(name)));
    let title = format!("{}: {meaning}", row.problem.heading());
    html! {
        a class={ "chip " (class) } title=(inert(&title)) href=[link] {
            (inert(&row.problem.handle()))
        }
    }
}

fn map(overview: &Overview) -> Markup {
    html! {
        div.chips { @for (class, meaning) in STATES { span class={ "chip " (class) } { (meaning) } } }
        div.map {
            @for topic in &overview.listing.topics {
                div {
                    h3 {
                        (inert(&topic.name)) " "
                        span.quiet { (topic.tally.solved) "/" (topic.tally.total) }
                    }
                    div.chips { @for entry in &topic.entries { (chip(overview, entry)) } }
                }
            }
        }
    }
}

fn tallies(stats: &Statistics) -> Markup {
    html! {
        div.columns {
            @for (heading, groups) in progress::groups(stats) {
                (table(&[heading, "solved"], html! {
                    @for (name, tally) in groups.iter() {
                        tr {
                            td { (inert(name)) }
                            td {
                                progress max=(tally.total) value=(tally.solved) {}
                                " " (tally.solved) "/" (tally.total)
                            }
                        }
                    }
                }))
            }
        }
    }
}

fn index(sections: &[Section]) -> Markup {
    let rows = html! {
        @for Section { problem, standing, .. } in sections {
            tr {
                td { a href={ "#" (inert(problem.name())) } { (inert(&problem.heading())) } }
                td { (problem::status_words(standing).text) }
                td { (standing.attempts) }
                td { @if standing.seconds_spent > 0 { (progress::time_spent(standing.seconds_spent)) } }
                td { @if let Some(day) = standing.due { (day) } }
            }
        }
    };
    table(
        &["problem", "status", "attempts", "time", "next review"],
        rows,
    )
}

fn interviews(stats: &Statistics) -> Markup {
    let rows = html! {
        @for result in &stats.interviews {
            tr { @for cell in progress::interview_cells(result) { td { (cell) } } }
        }
    };
    table(&["date", "solved", "time", "problems"], rows)
}

pub fn report(overview: &Overview) -> String {
    let body = html! {
        p.quiet { (overview.progress.today) }
        (tiles(overview))
        @for error in &overview.errors { pre { "✗ " (inert(error)) } }
        (titled(&overview.listing.summary.title, map(overview)))
        (titled("Practice", calendar(&overview.progress)))
        (titled("Progress", tallies(&overview.statistics)))
        @if !overview.statistics.interviews.is_empty() {
            (titled("Interviews", interviews(&overview.statistics)))
        }
        @if !overview.sections.is_empty() { (titled("Problems", index(&overview.sections))) }
        @for each in &overview.sections { (section(each)) }
    };
    page("floodmark report", body, PLAYER_SCRIPT)
}
