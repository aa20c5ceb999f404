//! Reads the problems out of a text or CSV file, as companies' lists circulate.

use std::collections::BTreeSet;

use crate::lists::Item;
use crate::{Catalog, slug_in_url};
use floodmark_model::text;

/// The headings of columns that name a problem, from the surest to the least sure.
const ADDRESS_HEADINGS: [&str; 6] = [
    "url",
    "link",
    "leetcodequestionlink",
    "leetcodelink",
    "slug",
    "titleslug",
];
const TITLE_HEADINGS: [&str; 7] = [
    "title",
    "name",
    "problem",
    "question",
    "problemname",
    "problemtitle",
    "questiontitle",
];
const NUMBER_HEADINGS: [&str; 7] = [
    "id",
    "number",
    "no",
    "",
    "problemid",
    "questionid",
    "frontendid",
];

/// The slug that LeetCode makes of a title: `Pow(x, n)` is `powx-n`.
fn slug_of(title: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || c.is_whitespace() || *c == '-';
    let kept: String = title.to_lowercase().chars().filter(is_kept).collect();
    Vec::from_iter(kept.replace('-', " ").split_whitespace()).join("-")
}

fn by_slug(slug: &str) -> Item {
    Item {
        slug: Some(slug.to_owned()),
        ..Item::default()
    }
}

/// The problem that a cell names. A title overrules a number before it, which may only be a rank.
fn read_cell(cell: &str, catalog: &Catalog) -> Option<Item> {
    if let Some(slug) = slug_in_url(cell).filter(|slug| !slug.is_empty()) {
        return Some(by_slug(&slug.to_lowercase()));
    }
    let is_decoration = |c: char| text::is_blank(c) || "-*•#".contains(c);
    let cell = cell.trim_matches(is_decoration);
    let cell = ["[ ]", "[x]"]
        .iter()
        .fold(cell, |rest, mark| rest.trim_start_matches(mark))
        .trim();
    if let Ok(number) = cell.trim_end_matches('.').parse() {
        return Some(Item {
            number: Some(number),
            ..Item::default()
        });
    }
    if !cell.contains(char::is_alphabetic) {
        return None;
    }
    let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits != cell && after_digits.starts_with(['.', ')', ':', '-', ' ']);
    let title = if is_numbered {
        after_digits.trim_start_matches(['.', ')', ':', '-', ' '])
    } else {
        cell
    };
    // A title may begin with a number, as `01 Matrix` does, and may be followed by a remark in brackets.
    let plain = title.split(" (").next().unwrap_or(title);
    let known = [cell, title, plain]
        .into_iter()
        .find_map(|it| catalog.named(it));
    let slug = known.map_or_else(|| slug_of(title), str::to_owned);
    // A translated title makes no slug that LeetCode knows.
    (known.is_some() || slug.is_ascii()).then(|| by_slug(&slug))
}

/// The columns that name a problem, surest first. Empty if `row` is not a row of headings.
fn naming_columns(row: &[String]) -> Vec<usize> {
    let letters = |cell: &String| {
        cell.to_lowercase()
            .replace(|c: char| !c.is_ascii_alphanumeric(), "")
    };
    let headings = Vec::from_iter(row.iter().map(letters));
    let is_heading =
        |at: &usize, names: &[&str]| !row[*at].is_empty() && names.contains(&&*headings[*at]);
    let kinds = [&ADDRESS_HEADINGS[..], &TITLE_HEADINGS, &NUMBER_HEADINGS];
    let of_kind = |names| (0..row.len()).find(|at| is_heading(at, names));
    kinds.into_iter().filter_map(of_kind).collect()
}

/// With no headings, a row is either a run of problems, or one problem and some figures about it.
fn read_bare_row(row: &[String], catalog: &Catalog) -> Vec<Item> {
    let is_here = |item: &Item| item.slug.is_some() && item.find(catalog).is_some();
    // A title may hold the separator, as `Pow(x, n)` does.
    if let Some(whole) = read_cell(&row.join(", "), catalog)
        .filter(is_here)
        .filter(|_| row.iter().all(|it| slug_in_url(it).is_none()))
    {
        return vec![whole];
    }
    let addresses = row.iter().filter(|cell| slug_in_url(cell).is_some());
    let addresses = Vec::from_iter(addresses.filter_map(|cell| read_cell(cell, catalog)));
    if !addresses.is_empty() {
        return addresses;
    }
    let mut items = Vec::from_iter(row.iter().filter_map(|cell| read_cell(cell, catalog)));
    if items.iter().any(is_here) {
        items.retain(is_here);
    } else if let Some(title) = items.iter().position(|item| item.slug.is_some()) {
        items = vec![items.swap_remove(title)];
    }
    items
}

/// Whether a line is a comment, a heading or a fence of Markdown's, or a spreadsheet's `sep=;`.
fn names_nothing(line: &str) -> bool {
    let after_marks = line.trim_start_matches('#');
    let is_comment = after_marks != line && after_marks.starts_with(' ');
    is_comment || line.trim().is_empty() || line.starts_with("```") || line.starts_with("sep=")
}

fn rows(text: &str) -> Vec<Vec<String>> {
    let lines = Vec::from_iter(text.lines().filter(|line| !names_nothing(line)));
    let lines_with = |mark: &u8| {
        lines
            .iter()
            .filter(|it| it.as_bytes().contains(mark))
            .count()
    };
    let delimiter = [b',', b';', b'|', b'\t']
        .into_iter()
        .filter(|it| lines_with(it) > 0)
        .max_by_key(lines_with);
    let table = lines.join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(table.as_bytes());
    let cells = |record: csv::StringRecord| Vec::from_iter(record.iter().map(str::to_owned));
    reader.records().flatten().map(cells).collect()
}

/// Each problem that `text` names, once, in its order. A line that begins with `# ` is a comment.
pub fn read(text: &str, catalog: &Catalog) -> Vec<Item> {
    /// A table's headings may come after a title and a few lines about it.
    const MOST_ROWS_ABOVE_HEADINGS: usize = 10;
    let rows = rows(text);
    let mut top = rows
        .iter()
        .take(MOST_ROWS_ABOVE_HEADINGS)
        .map(|row| naming_columns(row))
        .enumerate();
    let mut items: Vec<Item> = match top.find(|(_, columns)| !columns.is_empty()) {
        None => rows
            .iter()
            .flat_map(|row| read_bare_row(row, catalog))
            .collect(),
        Some((headings, columns)) => {
            let read_row = |row: &Vec<String>| {
                columns
                    .iter()
                    .find_map(|&at| read_cell(row.get(at)?, catalog))
            };
            let is_total = |row: &&Vec<String>| {
                row.first()
                    .is_some_and(|it| it.eq_ignore_ascii_case("total"))
            };
            rows[headings + 1..]
                .iter()
                .filter(|row| !is_total(row))
                .filter_map(read_row)
                .collect()
        }
    };
    let mut seen = BTreeSet::new();
    items.retain(|item| {
        seen.insert(
            item.find(catalog)
                .map_or_else(|| item.handle(), str::to_owned),
        )
    });
    items
}

#[cfg(test)]
#[test]
fn a_list_is_read_however_it_circulates() {
    let folder = tempfile::tempdir().unwrap();
    let catalog = crate::Workspace::for_test(folder.path()).catalog;
    let expected = ["0001-two-sum", "0050-powx-n", "prison-cells-after-n-days"];
    for text in [
        "# Asked in March\n\n- Two Sum (easy)\n2. Pow(x, n)\n994. Prison Cells After N Days\n1\n",
        "#1\n50.\nhttps://leetcode.com/problems/prison-cells-after-n-days/description/?envType=list",
        "ID,Title,Frequency\n1,Two Sum,99.5\n50,\"Pow(x, n)\",146\n994,Prison Cells After N Days,1\n",
        "Difficulty;Name;Link\nEASY;x;https://leetcode.com/problems/two-sum\n;Pow(x, n);\nHARD;Prison Cells After N Days;",
        "7\tTwo Sum\t49%\tEasy\n8\tPow(x, n)\t33%\tMedium\n9\tPrison Cells After N Days\t70%\tMedium",
        "sep=;\nAsked in March\n\nID;Title\n1;两数之和\n50;Pow(x, n)\n957;Prison Cells After N Days\nTotal;",
        "| # | Title |\n|---|---|\n| 1 | Two Sum |\n| 50 | Pow(x, n) |\n| 957 | Prison Cells After N Days |",
        "1, 50\n* [Prison Cells After N Days](https://leetcode.com/problems/prison-cells-after-n-days/)",
    ] {
        let name = |item: Item| item.find(&catalog).map_or(item.handle(), str::to_owned);
        assert_eq!(
            Vec::from_iter(read(text, &catalog).into_iter().map(name)),
            expected,
            "{text}"
        );
    }
}
