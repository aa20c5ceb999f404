//! The report on a whole workspace.

use super::calendar::calendar;
use super::section::section;
use super::{escape, page};
use crate::app::browse::Row;
use crate::app::overview::{Overview, Section};
use crate::app::plan::{Entry, Topic};
use crate::app::statistics::Statistics;
use crate::report::{plain, plan, problem, progress};
use crate::text::plural;

/// Each kind of square on the map, and its meaning.
const STATES: [(&str, &str); 4] = [
    ("solved", "solved"),
    ("due", "due for review"),
    ("tried", "tried"),
    ("new", "not tried"),
];

fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let head = headings.join("</th><th>");
    let row = |cells: Vec<String>| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"));
    let body: String = rows.map(row).collect();
    format!("<div class=\"scroll\"><table>\n<tr><th>{head}</th></tr>\n{body}</table></div>\n")
}

fn titled(title: &str, body: &str) -> String {
    format!("<section>\n<h2>{}</h2>\n{body}</section>\n", escape(title))
}

fn tiles(overview: &Overview) -> String {
    let (stats, list) = (&overview.statistics, &overview.plan.summary);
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
    let tile = |(figure, label)| format!("<div><strong>{figure}</strong>{}</div>", escape(label));
    format!("<div class=\"tiles\">{}</div>\n", tiles.map(tile).concat())
}

fn state(overview: &Overview, Row { standing, .. }: &Row) -> (&'static str, &'static str) {
    let [solved, due, tried, new] = STATES;
    if standing
        .due
        .is_some_and(|day| day <= overview.progress.today)
    {
        due
    } else if standing.solved {
        solved
    } else if standing.attempts > 0 {
        tried
    } else {
        new
    }
}

/// A problem's square on the map, which leads to its section if it has one.
fn chip(overview: &Overview, entry: &Entry) -> String {
    let row = match entry {
        Entry::Here(row) => row,
        Entry::Missing(item) => {
            let (name, title) = (escape(&item.handle()), escape(&plan::item_name(item)));
            return format!(r#"<a class="chip missing" title="{title}: not imported">{name}</a>"#);
        }
    };
    let name = row.problem.name();
    let (class, meaning) = state(overview, row);
    let has_section = overview.sections.iter().any(|it| it.problem.name() == name);
    let link = if has_section {
        format!(r##" href="#{}""##, escape(name))
    } else {
        String::new()
    };
    let (title, handle) = (
        escape(&row.problem.heading()),
        escape(&row.problem.handle()),
    );
    format!(r#"<a class="chip {class}" title="{title}: {meaning}"{link}>{handle}</a>"#)
}

fn map(overview: &Overview) -> String {
    let topic = |Topic {
                     name,
                     tally,
                     entries,
                     ..
                 }: &Topic| {
        let chips: String = entries.iter().map(|entry| chip(overview, entry)).collect();
        format!(
            "<div><h3>{} <span class=\"quiet\">{}/{}</span></h3><div class=\"chips\">{chips}</div></div>\n",
            escape(name),
            tally.solved,
            tally.total
        )
    };
    let key =
        STATES.map(|(class, meaning)| format!(r#"<span class="chip {class}">{meaning}</span>"#));
    let topics: String = overview.plan.topics.iter().map(topic).collect();
    format!(
        "<div class=\"chips\">{}</div>\n<div class=\"map\">\n{topics}</div>\n",
        key.concat()
    )
}

fn tallies(stats: &Statistics) -> String {
    let mut out = String::new();
    for (heading, groups) in progress::groups(stats) {
        let rows = groups.iter().map(|(name, tally)| {
            let (solved, total) = (tally.solved, tally.total);
            let bar =
                format!(r#"<progress max="{total}" value="{solved}"></progress> {solved}/{total}"#);
            vec![escape(name), bar]
        });
        out += &table(&[heading, "solved"], rows);
    }
    format!("<div class=\"columns\">{out}</div>\n")
}

fn index(sections: &[Section]) -> String {
    let row = |Section {
                   problem, standing, ..
               }: &Section| {
        let (name, heading) = (escape(problem.name()), escape(&problem.heading()));
        vec![
            format!(r##"<a href="#{name}">{heading}</a>"##),
            plain(&problem::status(standing)),
            standing.attempts.to_string(),
            standing.due.map(|day| day.to_string()).unwrap_or_default(),
        ]
    };
    table(
        &["problem", "status", "attempts", "next review"],
        sections.iter().map(row),
    )
}

pub fn report(overview: &Overview) -> String {
    let mut body = format!("<p class=\"quiet\">{}</p>\n", overview.progress.today);
    body += &tiles(overview);
    for error in &overview.errors {
        body += &format!("<pre>✗ {}</pre>\n", escape(error));
    }
    body += &titled(&overview.plan.summary.title, &map(overview));
    body += &titled("Practice", &calendar(&overview.progress));
    body += &titled("Progress", &tallies(&overview.statistics));
    if !overview.sections.is_empty() {
        body += &titled("Problems", &index(&overview.sections));
    }
    body.extend(overview.sections.iter().map(section));
    page("floodmark report", &body)
}
