//! Self-contained pages: a replay, and the report on a whole workspace.

use super::bench::Axes;
use super::progress::Statistics;
use super::{duration, markdown, plain, problem, verdict};
use crate::bench::growth::Growth;
use crate::judge::replay::Film;
use crate::judge::{Judgement, Verdict};
use crate::problem::Problem;
use crate::text::{inert, plural};
use crate::workspace::progress::Progress;

/// Marks a page as floodmark's, and so as one that it may replace.
pub const GENERATOR: &str = r#"<meta name="generator" content="floodmark">"#;

/// Curves differ by dash and marker, so that no colour needs telling apart.
const DASHES: [&str; 4] = ["none", "7 5", "2 4", "10 4 2 4"];

/// What the report shows about one problem.
pub struct Section<'a> {
    pub problem: &'a Problem,
    pub judgements: Vec<&'a Judgement>,
    /// What size is counted in, and a named curve for each solution.
    pub growth: Option<(&'static str, Vec<(String, Growth)>)>,
    /// A case's name and its replay.
    pub film: Option<(String, Film)>,
    pub note: Option<String>,
}

fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(&inert(text)).into_owned()
}

fn page(title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n{GENERATOR}\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
         <title>{0}</title>\n<style>\n{1}</style>\n</head>\n<body>\n<main>\n<h1>{0}</h1>\n{body}</main>\n<script>\n{2}</script>\n</body>\n</html>\n",
        escape(title),
        include_str!("page.css"),
        include_str!("player.js")
    )
}

fn player(film: &Film) -> String {
    format!(
        "<figure class=\"player\" data-film=\"{}\">\n<figcaption aria-live=\"polite\"></figcaption>\n<div class=\"board\"></div>\n\
         <div class=\"controls\"><button type=\"button\">Play</button><input type=\"range\" aria-label=\"Frame\" min=\"0\" max=\"{}\" value=\"0\"><output></output></div>\n\
         <p class=\"quiet\">{}</p>\n</figure>\n",
        escape(&serde_json::to_string(film).unwrap_or_default()),
        film.frames.len() - 1,
        escape(&film.legend)
    )
}

pub fn replay(problem: &Problem, case: &str, film: &Film) -> String {
    page(&format!("{}: {case}", problem.heading()), &player(film))
}

fn plot(unit: &str, curves: &[(String, Growth)]) -> String {
    let axes = Axes::around(
        &curves
            .iter()
            .map(|(name, growth)| (name.clone(), growth))
            .collect::<Vec<_>>(),
    );
    let mut marks = String::new();
    for (position, (name, growth)) in curves.iter().enumerate() {
        let points: Vec<(f64, f64)> = growth
            .points
            .iter()
            .map(|&point| axes.place(point))
            .map(|(x, y)| (80.0 + 480.0 * x, 200.0 - 185.0 * y))
            .collect();
        let (path, key) = (
            points
                .iter()
                .map(|(x, y)| format!("{x:.0},{y:.0} "))
                .collect::<String>(),
            255 + 20 * position,
        );
        let stroke = format!(
            "class=\"curve c{}\" stroke-dasharray=\"{}\"",
            position % DASHES.len(),
            DASHES[position % DASHES.len()]
        );
        marks += &format!(
            "<polyline {stroke} points=\"{path}\"/><polyline {stroke} points=\"70,{key} 110,{key}\"/>"
        );
        marks += &format!(
            "<text x=\"118\" y=\"{}\">{}: {unit}^{:.1} on {}</text>\n",
            key + 4,
            escape(name),
            growth.exponent,
            escape(&growth.family)
        );
    }
    format!(
        "<svg class=\"plot\" viewBox=\"0 0 600 {}\" role=\"img\" aria-label=\"Time against size\"><path class=\"axis\" d=\"M70 10V210H570\"/>\n\
         <text x=\"64\" y=\"19\" text-anchor=\"end\">{}</text><text x=\"64\" y=\"204\" text-anchor=\"end\">{}</text>\n\
         <text x=\"80\" y=\"227\" text-anchor=\"middle\">{}</text><text x=\"320\" y=\"227\" text-anchor=\"middle\">{unit} (log-log)</text><text x=\"560\" y=\"227\" text-anchor=\"middle\">{}</text>\n{marks}</svg>\n",
        250 + 20 * curves.len(),
        duration(axes.nanos.1),
        duration(axes.nanos.0),
        axes.sizes.0,
        axes.sizes.1
    )
}

fn judgement(judgement: &Judgement) -> String {
    let class = match judgement.verdict {
        Verdict::Accepted => "pass",
        Verdict::NotStarted => "quiet",
        _ => "fail",
    };
    let body = plain(&verdict::body(judgement));
    let details = if body.is_empty() {
        body
    } else {
        format!("<pre>{}</pre>\n", escape(&body))
    };
    let (badge, name, headline) = (
        plain(&verdict::badge(judgement.verdict)),
        escape(&judgement.name()),
        escape(&verdict::headline(judgement)),
    );
    format!(
        "<p class=\"verdict\"><strong class=\"{class}\">{badge}</strong> <code>{name}</code> <span class=\"quiet\">{headline}</span></p>\n{details}"
    )
}

impl Section<'_> {
    fn is_empty(&self) -> bool {
        self.judgements.is_empty() && self.note.is_none()
    }
}

fn section(section: &Section) -> String {
    let mut out = format!(
        "<section id=\"{}\">\n<h2>{}</h2>\n",
        escape(section.problem.name()),
        escape(&section.problem.heading())
    );
    out.extend(section.judgements.iter().map(|found| judgement(found)));
    out.extend(
        section
            .growth
            .iter()
            .map(|(unit, curves)| format!("<h3>Growth</h3>\n{}", plot(unit, curves))),
    );
    out.extend(
        section
            .film
            .iter()
            .map(|(case, film)| format!("<h3>Replay of {}</h3>\n{}", escape(case), player(film))),
    );
    out.extend(section.note.iter().map(|note| {
        format!(
            "<h3>Notes</h3>\n<div class=\"note\">{}</div>\n",
            markdown::html(note)
        )
    }));
    out + "</section>\n"
}

fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let head: String = headings
        .iter()
        .map(|heading| format!("<th>{heading}</th>"))
        .collect();
    let body: String = rows
        .map(|row| format!("<tr><td>{}</td></tr>\n", row.join("</td><td>")))
        .collect();
    format!("<table>\n<tr>{head}</tr>\n{body}</table>\n")
}

pub fn report(
    problems: &[Problem],
    progress: &Progress,
    sections: &[Section],
    errors: &[String],
) -> String {
    let statistics = Statistics::of(problems, progress);
    let all = &statistics.all;
    let tiles = [
        (format!("{} of {}", all.solved, all.total), "solved"),
        (all.attempts.to_string(), "attempts"),
        (plural(statistics.streak, "day"), "streak"),
        (statistics.due.to_string(), "due for review"),
    ];
    let mut body = format!(
        "<p class=\"quiet\">{}</p>\n<div class=\"tiles\">",
        progress.today
    );
    body.extend(
        tiles
            .iter()
            .map(|(figure, label)| format!("<div><strong>{figure}</strong>{label}</div>")),
    );
    body += "</div>\n<section>\n<h2>Progress</h2>\n<div class=\"columns\">";
    for (heading, groups) in statistics.groups() {
        let rows = groups.iter().map(|(name, tally)| {
            vec![
                escape(name),
                format!(
                    "<progress max=\"{1}\" value=\"{0}\"></progress> {0}/{1}",
                    tally.solved, tally.total
                ),
            ]
        });
        body += &table(&[heading, "solved"], rows);
    }
    let row = |section: &Section| {
        let (name, standing) = (
            escape(section.problem.name()),
            progress.standing(section.problem.name()),
        );
        let heading = escape(&section.problem.heading());
        let due = standing.due.map(|day| day.to_string()).unwrap_or_default();
        vec![
            if section.is_empty() {
                heading
            } else {
                format!("<a href=\"#{name}\">{heading}</a>")
            },
            plain(&problem::status(&standing)),
            standing.attempts.to_string(),
            due,
        ]
    };
    body += &format!(
        "</div>\n{}</section>\n",
        table(
            &[
                "problem",
                "status and best ratio",
                "attempts",
                "next review"
            ],
            sections.iter().map(row)
        )
    );
    body.extend(
        errors
            .iter()
            .map(|error| format!("<pre>✗ {}</pre>\n", escape(error))),
    );
    body.extend(
        sections
            .iter()
            .filter(|section| !section.is_empty())
            .map(section),
    );
    page("floodmark report", &body)
}
