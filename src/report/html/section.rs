//! One problem's part of the report: verdicts, code, growth, a replay and notes.

use super::plot::plot;
use super::{escape, player};
use crate::app::overview::Section;
use crate::judge::{Judgement, Verdict};
use crate::report::{journal, plain, verdict};

fn judgement(judgement: &Judgement) -> String {
    let class = match judgement.verdict {
        Verdict::Accepted => "pass",
        Verdict::NotStarted => "quiet",
        _ => "fail",
    };
    let badge = plain(&verdict::qualified_badge(judgement));
    let name = escape(&judgement.name());
    let headline = escape(&plain(&verdict::headline(judgement)));
    let mut out = format!(
        "<p class=\"verdict\"><strong class=\"{class}\">{badge}</strong> <code>{name}</code> \
         <span class=\"quiet\">{headline}</span></p>\n"
    );
    let body = plain(&verdict::body(judgement));
    if !body.is_empty() {
        out += &format!("<pre>{}</pre>\n", escape(&body));
    }
    out
}

pub fn section(section: &Section) -> String {
    let id = escape(section.problem.name());
    let heading = escape(&section.problem.heading());
    let mut out = format!("<section id=\"{id}\">\n<h2>{heading}</h2>\n");
    for of_one_file in section
        .judgements
        .chunk_by(|a, b| a.source.name == b.source.name)
    {
        out.extend(of_one_file.iter().map(judgement));
        let code = escape(&of_one_file[0].source.text);
        out += &format!("<details><summary>Code</summary><pre>{code}</pre></details>\n");
    }
    if let Some(growth) = &section.plot {
        out += &format!("<h3>Growth</h3>\n{}", plot(growth));
    }
    if let Some((case, film)) = &section.film {
        out += &format!("<h3>Replay of {}</h3>\n{}", escape(case), player(film));
    }
    if let Some(note) = &section.note {
        let note = journal::render(
            note,
            |text| format!("<strong>{}</strong>", escape(text)),
            escape,
        );
        out += &format!("<h3>Notes</h3>\n<div class=\"note\">{note}</div>\n");
    }
    out + "</section>\n"
}
