//! Finds the lessons. Each is a small problem of its own, whose main approach is its template.

use std::collections::BTreeSet;

use crate::Workspace;
use floodmark_model::catalogue::{LESSONS, LIBRARY};
use floodmark_model::error::{Error, Result, suggest};
use floodmark_model::problem::built_in::BuiltIn;
use floodmark_model::problem::{Folder, MANIFEST, Problem, article};

impl Workspace {
    /// The built-in lessons and the workspace's, sorted.
    pub fn lesson_names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.root.join(LESSONS));
        let entries = entries.into_iter().flatten().flatten();
        let is_lesson = |folder: &std::path::Path| {
            folder.join(MANIFEST).exists() && folder.join(article::LESSON).exists()
        };
        let own = entries.filter(|it| is_lesson(&it.path()));
        let own = own.filter_map(|it| it.file_name().into_string().ok());
        let built_in = BuiltIn::under(&self.shipped, LESSONS).into_iter();
        Vec::from_iter(BTreeSet::from_iter(own.chain(built_in.map(|it| it.name))))
    }

    /// The lesson with this name, or else the only one whose name holds it.
    pub fn lesson(&self, query: &str) -> Result<Problem> {
        let wanted = query.trim().to_lowercase().replace(['_', ' '], "-");
        let names = self.lesson_names();
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let near = Vec::from_iter(names.iter().copied().filter(|it| it.contains(&wanted)));
        let name = match near[..] {
            _ if names.contains(&wanted.as_str()) => &wanted,
            [only] => only,
            [] => {
                let what = format!("there is no lesson `{query}`");
                return Err(Error::new(what, suggest(&wanted, &names)));
            }
            _ => {
                let what = format!("`{query}` could be several lessons");
                return Err(Error::new(what, format!("choose from {}", near.join(", "))));
            }
        };
        let (built_in, place) = (
            BuiltIn::under(&self.shipped, LESSONS),
            self.root.join(LESSONS),
        );
        Problem::load(Folder::among(&built_in, &place, name, &self.viewpoint))
    }

    /// Markdown on what the library of `language` offers.
    pub fn library_page(&self, language: &str) -> Result<String> {
        // TypeScript runs as JavaScript, and has its library.
        let file = format!("{}.md", language.replace("typescript", "javascript"));
        self.shipped.read_text(LIBRARY, &file).ok_or_else(|| {
            Error::new(
                format!("there is no page on the library of {language}"),
                "choose another language with --lang",
            )
        })
    }
}
