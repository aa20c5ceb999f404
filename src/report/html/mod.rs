//! Self-contained pages: a replay, and the report on a whole workspace.
//!
//! `maud` escapes all text. Text from a user also goes through `inert`, which spells out its
//! control characters.

mod overview;
mod section;
mod trace;

use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use overview::report;
pub use trace::trace;

use floodmark_judge::replay::Film;
use floodmark_model::problem::Problem;
use floodmark_model::text::inert;
use floodmark_web::markup::{self, calendar, passage, plot};

/// Marks a page as floodmark's, and so as one that it may replace.
pub const GENERATOR: &str = r#"<meta name="generator" content="floodmark">"#;

/// The page may fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// A whole page, with `script` run after its body is loaded.
fn page(title: &str, body: Markup, script: &'static str) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                (PreEscaped(GENERATOR))
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (inert(title)) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(markup::STYLE)) }
            }
            body {
                main { h1 { (inert(title)) } (body) }
                script { (PreEscaped(script)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// Plays each [`player`] on a page.
const PLAYER_SCRIPT: &str = include_str!("player.js");

fn player(film: &Film) -> Markup {
    let data = serde_json::to_string(film).unwrap_or_default();
    html! {
        figure.player data-film=(inert(&data)) {
            figcaption aria-live="polite" {}
            div.board {}
            div.controls {
                button type="button" { "Play" }
                input type="range" aria-label="Frame" min="0" max=(film.frames.len() - 1) value="0";
                output {}
            }
            p.quiet { (inert(&film.legend)) }
        }
    }
}

pub fn replay(problem: &Problem, case: &str, film: &Film) -> String {
    let title = format!("{}: {case}", problem.heading());
    page(&title, player(film), PLAYER_SCRIPT)
}
