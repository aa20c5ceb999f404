//! What `doctor` found.

use colored::Colorize;
use serde::Serialize;

use super::passage::Terminal;
use super::table::columns;
use super::{indent, verdict};
use floodmark_engine::doctor::{Diagnosis, Examined, Health};
use floodmark_model::text::{inert, one_line};

fn complaint(health: &Health) -> Option<String> {
    match health {
        Health::Works | Health::Missing(_) => None,
        Health::Unusable(why) => Some(inert(why).into_owned()),
        Health::Misjudged(judgement) => {
            let (words, body) = (judgement.verdict.words(), verdict::body(judgement).plain());
            Some(format!("a right solution got {words}\n{body}"))
        }
    }
}

fn cells(it: &Examined) -> Vec<String> {
    let tool = [&it.version, &it.tool].map(|part| one_line(part.as_deref().unwrap_or_default()));
    let found = format!("{}  {}", tool[0], tool[1].dimmed());
    let (mark, words) = match it.health {
        Health::Works => ("✓".green(), found),
        Health::Missing(install) => ("·".dimmed(), format!("not installed; to get it: {install}")),
        Health::Unusable(_) | Health::Misjudged(_) => ("✗".red(), found),
    };
    vec![format!("{mark} {}", it.language), words]
}

pub fn diagnosis(found: &Diagnosis) -> String {
    let rows = columns(&Vec::from_iter(found.languages.iter().map(cells)), |_| {
        false
    });
    let mut out = String::new();
    for (row, examined) in rows.iter().zip(&found.languages) {
        out += &format!("{row}\n");
        out.extend(complaint(&examined.health).map(|text| indent(&text, 4)));
    }
    out += "\nEach language with a ✓ has just judged a known solution.\n";
    out += "A solution's time, memory and output are limited.\n";
    let gaps = found.containment.gaps();
    if gaps.is_empty() {
        out + "It cannot write your files, use the network or signal your other programs.\n"
    } else {
        out + &format!("On this system it can {}.\n", gaps.join(", and "))
    }
}

#[derive(Serialize)]
struct Language<'a> {
    language: &'a str,
    status: &'static str,
    tool: &'a Option<String>,
    tool_version: &'a Option<String>,
    install: Option<&'a str>,
    message: Option<String>,
}

/// Whether each is denied to a solution.
#[derive(Serialize)]
struct Contained {
    writes: bool,
    network: bool,
    signals: bool,
}

#[derive(Serialize)]
pub struct Document<'a> {
    ready: bool,
    languages: Vec<Language<'a>>,
    contained: Contained,
}

pub fn document(found: &Diagnosis) -> Document<'_> {
    let languages = found.languages.iter().map(|it| {
        let (status, install) = match it.health {
            Health::Works => ("works", None),
            Health::Missing(install) => ("missing", Some(install)),
            Health::Unusable(_) | Health::Misjudged(_) => ("broken", None),
        };
        Language {
            language: it.language,
            status,
            tool: &it.tool,
            tool_version: &it.version,
            install,
            message: complaint(&it.health),
        }
    });
    let held = found.containment;
    Document {
        ready: found.is_ready,
        languages: languages.collect(),
        contained: Contained {
            writes: held.writes,
            network: held.network,
            signals: held.signals,
        },
    }
}
