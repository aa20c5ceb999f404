//! A study list, with the user's progress on it.

use colored::Colorize;

use super::progress::bar;
use super::table::columns;
use super::verdict::labelled;
use super::{command, problem};
use crate::report::advice::quoted;
use floodmark_engine::list_making::Stocked;
use floodmark_engine::listing::{Entry, Listing, Row, Summary, Topic};
use floodmark_model::text::{one_line, plural};
use floodmark_study::lists::Item;

/// What a problem that the workspace lacks is called.
pub fn item_name(item: &Item) -> String {
    match (item.number, &item.slug) {
        (Some(number), Some(slug)) => format!("{number}. {slug}"),
        _ => item.handle(),
    }
}

pub(super) fn headline(Summary { title, tally, .. }: &Summary) -> String {
    let title = one_line(title).bold();
    format!(
        "{title}  {}  {} of {} solved\n",
        bar(tally),
        tally.solved,
        tally.total
    )
}

fn row_cells(row: &Row) -> Vec<String> {
    vec![
        one_line(&row.problem.heading()),
        problem::difficulty(row.problem.difficulty.as_deref()),
        problem::status(&row.standing),
    ]
}

fn cells(entry: &Entry) -> Vec<String> {
    match entry {
        Entry::Here(row) => row_cells(row),
        Entry::Missing(item) => vec![
            one_line(&item_name(item)).dimmed().to_string(),
            problem::difficulty(item.difficulty.as_deref()),
            "not imported".dimmed().to_string(),
        ],
    }
}

pub(super) fn importing(listing: &Listing) -> Option<String> {
    let first = listing.missing().next()?;
    Some(format!(
        "{} of this list would have to be imported; {} gets the first, and {} gets all.\n",
        plural(listing.summary.missing, "problem"),
        quoted(&["problem", "import", &first.address()]),
        quoted(&["list", "--list", &listing.summary.list, "--import"])
    ))
}

/// A list that interleaves its topics, with each problem's topic in a last column.
fn in_own_order(listing: &Listing) -> String {
    let with_topic = |(topic, row): (&Topic, &Row)| {
        let mut cells = row_cells(row);
        cells.push(one_line(&topic.name).dimmed().to_string());
        cells
    };
    let rows = columns(&Vec::from_iter(listing.rows().map(with_topic)), |_| false);
    let lines: String = rows.iter().map(|row| format!("  {row}\n")).collect();
    format!("{}\n{lines}", headline(&listing.summary))
}

pub fn list(listing: &Listing) -> String {
    if listing.interleaves_topics() && listing.missing().next().is_none() {
        return in_own_order(listing);
    }
    // All topics share their columns' widths.
    let entries = listing.topics.iter().flat_map(|topic| &topic.entries);
    let mut rows = columns(&Vec::from_iter(entries.map(cells)), |_| false).into_iter();
    let mut out = headline(&listing.summary);
    for topic in listing.topics.iter().filter(|it| !it.entries.is_empty()) {
        let tally = format!("{}/{}", topic.tally.solved, topic.tally.total).dimmed();
        out += &format!("\n{}  {tally}\n", one_line(&topic.name).bold());
        out.extend(
            rows.by_ref()
                .take(topic.entries.len())
                .map(|row| format!("  {row}\n")),
        );
    }
    out.extend(importing(listing).map(|advice| format!("\n{advice}")));
    out
}

pub fn stocked(done: &Stocked) -> String {
    let mut out = String::new();
    if let Some(file) = &done.file {
        out += &format!(
            "Wrote {}, with {}.\n",
            one_line(file),
            plural(done.total, "problem")
        );
    }
    if !done.imported.is_empty() {
        out += &format!("Imported {}.\n", one_line(&done.imported.join(", ")));
    }
    if done.missing.is_empty() {
        out += "Every problem of the list is here.\n";
    } else {
        out += &format!("Not here ({}):\n", done.missing.len());
        out.extend(
            done.missing
                .iter()
                .map(|item| format!("  {}\n", one_line(&item_name(item)))),
        );
        out += &labelled(
            "import",
            &command(&["list", "--list", &done.list, "--import"]),
        );
    }
    out + &labelled("follow", &command(&["plan", "--list", &done.list]))
}
