//! Practice statistics, the review schedule, and a review beside the old solution.

use colored::Colorize;
use similar::{ChangeTag, TextDiff};

use super::table::table;
use super::verdict::labelled;
use super::{command, line, ratio};
use floodmark_engine::listing::Tally;
use floodmark_engine::review::{Comparison, Schedule};
use floodmark_engine::statistics::{Recurring, Statistics};
pub use floodmark_engine::wording::amounts::time_spent;
pub use floodmark_engine::wording::study::interview_cells;
use floodmark_engine::wording::study::kind_in_words;
use floodmark_model::problem::DIFFICULTIES;
use floodmark_model::text::{inert, one_line, plural};
use floodmark_study::progress::Appointment;

const BAR_WIDTH: usize = 10;

/// The terminal shows this many of a long list. The JSON has them all.
const MAX_NAMED: usize = 3;
const MAX_RATIOS: usize = 5;

/// A progress bar, which is empty only when nothing is solved, and full only when everything is.
pub fn bar(tally: &Tally) -> String {
    let share = (BAR_WIDTH * tally.solved)
        .checked_div(tally.total)
        .unwrap_or(0);
    let filled = share.max(tally.solved.min(1));
    format!(
        "{}{}",
        "█".repeat(filled).green(),
        "░".repeat(BAR_WIDTH - filled).dimmed()
    )
}

type Group<'a> = (&'static str, Vec<(&'a str, &'a Tally)>);

/// The lists, and the difficulties from easy to hard.
pub fn groups(stats: &Statistics) -> [Group<'_>; 2] {
    let lists = stats
        .by_list
        .values()
        .map(|it| (it.list.as_str(), &it.tally));
    let difficulties = DIFFICULTIES
        .iter()
        .filter_map(|&it| Some((it, stats.by_difficulty.get(it)?)));
    [
        ("list", lists.collect()),
        ("difficulty", difficulties.collect()),
    ]
}

fn tallies((heading, groups): Group) -> String {
    let row = |(name, tally): (&str, &Tally)| {
        let solved = format!("{}/{}", tally.solved, tally.total);
        vec![
            one_line(name),
            solved,
            bar(tally),
            tally.attempts.to_string(),
        ]
    };
    let rows = Vec::from_iter(groups.into_iter().map(row));
    format!("\n{}", table(&[heading, ">solved", "", ">attempts"], &rows))
}

fn recurring(Recurring { kind, problems }: &Recurring) -> String {
    let mut named = problems[..problems.len().min(MAX_NAMED)].join(", ");
    if problems.len() > MAX_NAMED {
        named += ", …";
    }
    let count = plural(problems.len(), "problem");
    format!(
        "  {}, on {count}: {}\n",
        kind_in_words(kind),
        one_line(&named).dimmed()
    )
}

fn slowest(stats: &Statistics) -> String {
    let mut best = Vec::from_iter(&stats.best_ratios);
    best.sort_by(|a, b| b.1.total_cmp(a.1));
    let row = |(name, value): (&String, &f64)| vec![one_line(name), ratio(*value)];
    let rows = Vec::from_iter(best.into_iter().take(MAX_RATIOS).map(row));
    format!(
        "\n{}",
        table(&["slowest beside the reference", ">best ratio"], &rows)
    )
}

pub fn statistics(stats: &Statistics) -> String {
    let mut out = format!(
        "{} in {}\nstreak: {} (longest {})\ndue for review: {}\n",
        format!("{} of {} solved", stats.all.solved, stats.all.total).bold(),
        plural(stats.all.attempts, "attempt"),
        plural(stats.streak, "day"),
        stats.longest_streak,
        stats.due
    );
    if stats.seconds_spent > 0 {
        out += &format!("time spent: {}\n", time_spent(stats.seconds_spent));
    }
    out.extend(groups(stats).map(tallies));
    let topics = stats
        .by_topic
        .iter()
        .map(|it| (it.topic.as_str(), &it.tally));
    out += &tallies(("topic", topics.collect()));
    if !stats.best_ratios.is_empty() {
        out += &slowest(stats);
    }
    if !stats.interviews.is_empty() {
        let rows = Vec::from_iter(stats.interviews.iter().map(interview_cells));
        out += &format!(
            "\n{}",
            table(&["interview", ">solved", ">time", "problems"], &rows)
        );
    }
    if !stats.weakest_topics.is_empty() {
        out += &format!("\n{}\n", "Weakest topics".bold());
    }
    for weak in &stats.weakest_topics {
        let topic = one_line(&weak.topic);
        out += &format!(
            "  {topic}: {} of {} tried had wrong tries or help\n",
            weak.shaky, weak.tried
        );
    }
    if !stats.recurring_mistakes.is_empty() {
        out += &format!("\n{}\n", "Mistakes that recur".bold());
    }
    out.extend(stats.recurring_mistakes.iter().map(recurring));
    out
}

pub fn schedule(Schedule { due, later, today }: &Schedule) -> String {
    let row = |appointment: &Appointment| {
        let ahead = (appointment.due - *today).num_days();
        let days = plural(ahead.unsigned_abs() as usize, "day");
        let when = match ahead {
            0 => "due today".yellow(),
            ..0 => format!("due, {days} late").yellow(),
            1.. => format!("in {days}").normal(),
        };
        vec![
            one_line(&appointment.problem),
            appointment.due.to_string(),
            if appointment.rewrite {
                "code"
            } else {
                "recall"
            }
            .to_owned(),
            when.to_string(),
        ]
    };
    let rows = Vec::from_iter(due.iter().chain(later).map(row));
    let table = table(&["problem", "review on", "by", ""], &rows);
    if rows.is_empty() {
        line("Nothing to review yet: a problem is scheduled once you have tried it.")
    } else if due.is_empty() {
        format!("Nothing to review today.\n\n{table}")
    } else {
        let steps = [
            labelled("recall", &command(&["recall"])),
            labelled(
                "code",
                &format!("`{}` mixes them with new problems", command(&["next"])),
            ),
            labelled(
                "now",
                &format!("`{}` codes the first", command(&["review", "--start"])),
            ),
        ];
        format!("{table}\n{}", steps.concat())
    }
}

pub fn comparison(Comparison { old, new, .. }: &Comparison) -> String {
    let mut out = format!(
        "{}\n{}\n\n",
        format!("- {}", one_line(&old.file)).red(),
        format!("+ {}", one_line(&new.file)).green()
    );
    for change in TextDiff::from_lines(&old.code, &new.code).iter_all_changes() {
        let text = format!("{} {}", change.tag(), inert(change.value()));
        let text = match change.tag() {
            ChangeTag::Delete => text.trim_end().red(),
            ChangeTag::Insert => text.trim_end().green(),
            ChangeTag::Equal => text.trim_end().normal(),
        };
        out += &line(text.to_string());
    }
    out
}
