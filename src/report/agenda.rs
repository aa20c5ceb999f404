//! The plan: the pace, today's part, and what there will be no time for.

use colored::Colorize;

use super::advice::quoted;
use super::table::columns;
use super::verdict::labelled;
use super::{command, indent, line, plan, problem};
use floodmark_engine::agenda::{Agenda, LeftOut};
pub(super) use floodmark_engine::wording::study::{day, why};
use floodmark_model::text::{one_line, plural};
use floodmark_study::planner::{Budget, DayOff};

/// What a plan is suggested for, where the user has named no date.
const EXAMPLE_WEEKS: u64 = 6;

fn daily(budget: Budget, amount: u32) -> String {
    match budget {
        Budget::Problems(_) => format!("{} a day", plural(amount as usize, "problem")),
        Budget::Minutes(_) => format!("{} a day", plural(amount as usize, "minute")),
    }
}

/// The date, and whether the list will be covered by then.
pub(super) fn pace(agenda: &Agenda) -> String {
    let Some(by) = agenda.by else {
        return String::new();
    };
    let (Some(days), Some(will), Some(total)) =
        (agenda.days_left, agenda.will_cover, agenda.to_cover)
    else {
        return match by == agenda.date {
            true => line("The interview is today. Good luck!"),
            false => format!(
                "{} has passed; {} drops it.\n",
                day(by),
                quoted(&["plan", "--clear"])
            ),
        };
    };
    let verdict = match will == total {
        true => format!("on pace to cover all {total}").green(),
        false => format!("time for {will} of {total}").yellow(),
    };
    format!(
        "{} until {}: {verdict}\n",
        plural(days, "working day"),
        day(by)
    )
}

pub(super) fn today(agenda: &Agenda) -> String {
    if agenda.is_day_off {
        return line("Today is a day off.");
    }
    if agenda.today.is_empty() && agenda.recalls.is_empty() && agenda.interview.is_none() {
        return line(if agenda.done_today > 0 {
            "Today's part is done."
        } else {
            "Nothing is left for today."
        });
    }
    let done = match agenda.done_today {
        0 => String::new(),
        count => format!("  {count} done").dimmed().to_string(),
    };
    let mut rows = Vec::new();
    for step in &agenda.today {
        if step.opens_topic && step.has_lesson {
            let offer = command(&["show", &step.handle, "--lesson"]);
            rows.push(vec!["The lesson".to_owned(), String::new(), offer]);
        }
        let difficulty = problem::difficulty(step.difficulty.as_deref());
        rows.push(vec![
            one_line(&step.title),
            difficulty,
            why(step).dimmed().to_string(),
        ]);
    }
    let mut parts = String::from_iter(columns(&rows, |_| false).into_iter().map(line));
    if let Some(list) = &agenda.interview {
        let flags = if *list == agenda.summary.list {
            vec![]
        } else {
            vec!["--list", list]
        };
        parts.insert_str(
            0,
            &format!(
                "A mock interview: {}\n",
                command(&[&["mock"], &flags[..]].concat())
            ),
        );
    }
    if !agenda.recalls.is_empty() {
        let count = plural(agenda.recalls.len(), "recall");
        parts += &format!("{count} of two minutes: {}\n", command(&["recall"]));
    }
    format!("{}{done}\n{}", "Today".bold(), indent(&parts, 2))
}

fn left_out(agenda: &Agenda, width: usize) -> String {
    let count: usize = agenda.left_out.iter().map(|it| it.problems.len()).sum();
    let hard: usize = agenda.left_out.iter().map(|it| it.hard).sum();
    // A topic's name stays on one line with its count, since the text is not broken at these spaces.
    let topic = |it: &LeftOut| {
        let all = if it.is_whole { "all " } else { "" };
        format!("{} ({all}{})", one_line(&it.topic), it.problems.len()).replace(' ', "\u{a0}")
    };
    let topics = Vec::from_iter(agenda.left_out.iter().map(topic)).join(", ");
    let wrapping =
        textwrap::Options::new(width - 2).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut body = line(textwrap::fill(&topics, wrapping).replace('\u{a0}', " "));
    if let (Some(budget), Some(needed)) = (agenda.budget, agenda.needed) {
        body += &format!("{} would cover them.\n", daily(budget, needed));
    }
    body += &format!(
        "{} makes room, if you can do one already.\n",
        quoted(&["known", "PROBLEM"])
    );
    let counts = format!("{}, {hard} hard", plural(count, "problem")).dimmed();
    format!("\n{}  {counts}\n{}", "Left out".bold(), indent(&body, 2))
}

/// The command that sets a date, as an example.
pub(super) fn example(agenda: &Agenda) -> String {
    let by = agenda.date + chrono::Days::new(7 * EXAMPLE_WEEKS);
    command(&["plan", "--by", &by.to_string(), "--per-day", "4"])
}

fn terms(agenda: &Agenda, budget: Budget) -> String {
    let off = |off: &DayOff| match *off {
        DayOff::Once(date) => day(date),
        DayOff::Weekly(weekday) => weekday.to_string(),
    };
    let mut out = daily(budget, budget.amount());
    if !agenda.days_off.is_empty() {
        out += &format!(
            "; off: {}",
            Vec::from_iter(agenda.days_off.iter().map(off)).join(", ")
        );
    }
    if let Some(&first) = agenda
        .final_days
        .first()
        .filter(|_| agenda.on_pace.is_some())
    {
        out += &format!("; interviews and weak spots from {}", day(first));
    }
    line(out.dimmed().to_string())
}

pub fn agenda(agenda: &Agenda, width: usize) -> String {
    let mut out = plan::headline(&agenda.summary) + &pace(agenda);
    out.extend(agenda.budget.map(|budget| terms(agenda, budget)));
    if agenda.summary.missing > 0 {
        let import = quoted(&["list", "--list", &agenda.summary.list, "--import"]);
        out += &format!(
            "The plan leaves out {} not imported; {import} gets them.\n",
            agenda.summary.missing
        );
    }
    out += &format!("\n{}", today(agenda));
    if !agenda.left_out.is_empty() {
        out += &left_out(agenda, width);
    }
    out += "\n";
    if !agenda.today.is_empty() {
        out += &labelled("go on", &command(&["next"]));
    }
    if agenda.on_pace.is_none() {
        out += &labelled("a date", &example(agenda));
    }
    line(out.trim_end())
}
