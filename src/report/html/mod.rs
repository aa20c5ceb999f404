//! Self-contained pages: a replay, and the report on a whole workspace.

mod calendar;
mod overview;
mod plot;
mod section;

pub use overview::report;

use crate::judge::replay::Film;
use crate::problem::Problem;
use crate::text::inert;

/// Marks a page as floodmark's, and so as one that it may replace.
pub const GENERATOR: &str = r#"<meta name="generator" content="floodmark">"#;

/// The page may fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(&inert(text)).into_owned()
}

fn page(title: &str, body: &str) -> String {
    let title = escape(title);
    let (style, script) = (include_str!("page.css"), include_str!("player.js"));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
{GENERATOR}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{body}</main>
<script>
{script}</script>
</body>
</html>
"#
    )
}

fn player(film: &Film) -> String {
    let data = escape(&serde_json::to_string(film).unwrap_or_default());
    let (last, legend) = (film.frames.len() - 1, escape(&film.legend));
    format!(
        r#"<figure class="player" data-film="{data}">
<figcaption aria-live="polite"></figcaption>
<div class="board"></div>
<div class="controls"><button type="button">Play</button>
<input type="range" aria-label="Frame" min="0" max="{last}" value="0"><output></output></div>
<p class="quiet">{legend}</p>
</figure>
"#
    )
}

pub fn replay(problem: &Problem, case: &str, film: &Film) -> String {
    page(&format!("{}: {case}", problem.heading()), &player(film))
}
