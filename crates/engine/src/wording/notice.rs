//! The words for what a use case notices on its way.

use super::values::short;
use crate::Notice;
use floodmark_languages::rust::editor::PROJECT_FILE;
use floodmark_model::advice::quoted;
use floodmark_model::error::suggest;
use floodmark_model::text::plural;
use floodmark_study::namesakes::Namesake;

/// Enough of an answer to tell it from another.
const QUOTED_CHARS: usize = 200;

pub enum Told {
    Note(String),
    Warning(String),
}

pub fn words(notice: &Notice) -> Told {
    use Told::{Note, Warning};
    match notice {
        Notice::Namesake(Namesake { own, built_in }) => Note(format!(
            "floodmark now has {built_in} built in, but your own problems/{own} is the one in use.\n  \
             To change over, move that folder out of problems/, and put any custom.toml in \
             problems/{built_in}/cases/. Your solutions, notes and history carry over."
        )),
        Notice::LongWait(why) => Note(why.clone()),
        Notice::CacheUnusable(folder) => Warning(format!(
            "the cache {} cannot be written, so this run builds everything afresh; \
             FLOODMARK_CACHE_DIR chooses another",
            folder.display()
        )),
        Notice::Unconfined(gaps) => Warning(format!(
            "on this system a solution can {}; judge only code that you trust",
            gaps.join(", and ")
        )),
        Notice::HistorySkipped(lines) => Warning(format!(
            "{}: skipped {} that this floodmark cannot read; the rest is used",
            lines[0],
            plural(lines.len(), "line")
        )),
        Notice::NotAReview { problem, is_in_review: true } => Note(format!(
            "this is the code of your earlier solution, so the review is still open. If you wrote it \
             from memory, {} completes the review",
            quoted(&["recall", problem, "--rate", "good"])
        )),
        Notice::NotAReview { problem, .. } => Note(format!(
            "only a fresh attempt completes the review that is due; {} begins one",
            quoted(&["review", problem])
        )),
        Notice::FirstSolve(problem) => Note(format!(
            "{} has the standard approach, and {} sets it beside your code",
            quoted(&["show", problem, "--editorial"]),
            quoted(&["show", problem, "--compare"])
        )),
        Notice::NotAdopted(folder) => Note(format!(
            "these were not logged as today's work; {} brings them in with their own dates",
            quoted(&["adopt", folder])
        )),
        Notice::NotLogged(error) => Warning(format!("this was not logged in the history: {error}")),
        Notice::HintNotLogged(next, error) => Warning(format!(
            "the hint was not logged, so use `--hint {next}` for the next: {error}"
        )),
        Notice::Skipped(error) => Warning(error.to_string()),
        Notice::Unsearched(why) | Notice::Authoring(why) => Warning(why.clone()),
        Notice::JournalDamaged(error) => Warning(format!(
            "a journal is shown as far as it can be read: {error}"
        )),
        Notice::UnknownTag { tag, known } => {
            let known = Vec::from_iter(known.iter().map(String::as_str));
            Warning(format!(
                "no problem has the tag `{tag}`; {}",
                suggest(tag, &known)
            ))
        }
        Notice::EditorProjectIsOwn => Note(format!(
            "{PROJECT_FILE} is your own, so the new file was not added to it"
        )),
        Notice::EditorNotSetUp(error) => Warning(format!("rust-analyzer was not set up: {error}")),
        Notice::UnderReview(file) => Note(format!(
            "this problem is under review, so only {file} is used; name another file to use that"
        )),
        Notice::InInterview(problem) => Note(format!(
            "{problem} is left until {}",
            quoted(&["mock", "submit"])
        )),
        Notice::NoReferenceIn(language) => Note(format!("there is no reference in {language}")),
        Notice::ExpectedKept { reference, given } => Warning(format!(
            "the reference answers {}, not {}; yours is kept",
            short(reference, QUOTED_CHARS),
            short(given, QUOTED_CHARS)
        )),
        Notice::NotSaved => Warning("not saved, as the input may be invalid".to_owned()),
        Notice::NeedsReference(handle) => Note(format!(
            "only the examples have answers until there is a reference. Write a brute force first \
             ({}), and then {} makes it one; so it does with a solution that LeetCode accepted",
            quoted(&["start", handle, "--name", "brute_force"]),
            quoted(&["problem", "reference", handle, "FILE"])
        )),
        Notice::ReferenceMayOverflow => Warning(
            "the problem promises that its answer fits its type, and a reference whose integers \
             wrap cannot tell which inputs break that. Make it fail on overflow, or write it in Python"
                .to_owned(),
        ),
        Notice::ReferenceFails { verdict, folder } => Warning(format!(
            "the reference gets {} on the examples; correct it in {folder}/reference/ before you \
             rely on it",
            verdict.words()
        )),
    }
}
