//! A trace as one page.

use maud::{PreEscaped, html};

use super::passage::passage;
use floodmark_engine::wording::trace as words;
use floodmark_judge::trace::Trace;
use floodmark_model::text::inert;
use floodmark_web::markup::trace::{legend, steps};

pub fn trace(trace: &Trace) -> String {
    let (steps, pieces) = steps(trace);
    let data = serde_json::to_string(&steps).unwrap_or_default();
    let body = html! {
        style { (PreEscaped(include_str!("trace.css"))) }
        p.quiet { (words::title(trace)) }
        @if !steps.is_empty() {
            div #trace data-steps=(inert(&data)) {
                div.controls {
                    button type="button" data-move="back" title="←" { "Back" }
                    button type="button" data-move="forward" title="→" { "Step" }
                    button type="button" data-move="over" title="n" { "Over" }
                    button type="button" data-move="out" title="o" { "Out" }
                    input type="range" aria-label="Step" min="0" max=(steps.len() - 1) value="0";
                    button type="button" data-move="change" title="c" { "Next change of" }
                    select aria-label="Variable" {}
                }
                p #caption aria-live="polite" {}
                div.panes {
                    ol #source tabindex="0" {
                        @for line in 1..=trace.source.text.lines().count() {
                            li.suspect[trace.suspects.contains(&line)] { (words::source_line(trace, line)) }
                        }
                    }
                    div { div #scene {} div #calls {} }
                }
                (legend())
                @for piece in &pieces { template { (PreEscaped(piece)) } }
            }
        }
        h2 { "The input" }
        (passage(&words::input(trace)))
        h2 { "How it ends" }
        (passage(&words::ending(trace)))
    };
    super::page(&trace.problem.heading(), body, include_str!("trace.js"))
}
