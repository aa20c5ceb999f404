//! Renders a passage for a page.

use maud::{Markup, html};

use super::figure::figure;
use floodmark_engine::wording::passage::{Block, Passage, Span, Tone};

pub fn span(span: &Span) -> Markup {
    let class = match span.tone {
        Tone::Plain => return html! { (span.text) },
        Tone::Quiet => "quiet",
        Tone::Strong => "strong",
        Tone::Good => "pass",
        Tone::Bad => "fail",
        Tone::Warning => "warning",
        Tone::Missed => "pass differs",
        Tone::Wrong => "fail differs",
    };
    html! { span class=(class) { (span.text) } }
}

fn block(block: &Block) -> Markup {
    match block {
        Block::Line(spans) => html! { div.line { @for each in spans { (span(each)) } } },
        Block::Labelled(label, text) => html! {
            div.labelled { span.quiet { (label) } div { (span(text)) } }
        },
        Block::Figure {
            name,
            literal,
            drawing,
        } => html! {
            figure {
                figcaption { (name) @if let Some(literal) = literal { " = " (literal) } }
                (figure(drawing))
            }
        },
    }
}

pub fn passage(passage: &Passage) -> Markup {
    html! {
        @if !passage.blocks.is_empty() {
            div.passage { @for each in &passage.blocks { (block(each)) } }
        }
    }
}

/// The first paragraph is a heading. The others stand side by side where there is room.
pub fn paragraphs(passage: &Passage) -> Markup {
    let is_gap = |block: &Block| matches!(block, Block::Line(spans) if spans.is_empty());
    html! {
        @if !passage.blocks.is_empty() {
            div.passage.paragraphs {
                @for paragraph in passage.blocks.split(is_gap).filter(|it| !it.is_empty()) {
                    div { @for each in paragraph { (block(each)) } }
                }
            }
        }
    }
}
