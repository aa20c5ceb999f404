//! A problem of the catalogue.

use std::sync::Arc;

use crate::catalogue::{Catalogue, PROBLEMS};

/// A built-in problem's folder, or a lesson's.
#[derive(Clone, Debug)]
pub struct BuiltIn {
    pub name: String,
    /// Its path in the catalogue.
    folder: String,
    catalogue: Arc<dyn Catalogue>,
}

impl BuiltIn {
    /// Every problem of the catalogue, in order of their names.
    pub fn all(catalogue: &Arc<dyn Catalogue>) -> Vec<Self> {
        Self::under(catalogue, PROBLEMS)
    }

    /// Every folder of the catalogue whose path starts with `parent`.
    pub fn under(catalogue: &Arc<dyn Catalogue>, parent: &str) -> Vec<Self> {
        let folders = catalogue.folders().into_iter();
        let names = folders.filter_map(|folder| folder.strip_prefix(parent));
        names
            .map(|name| Self::at(catalogue, parent, name))
            .collect()
    }

    /// It has no files if the catalogue has no such problem.
    pub fn named(catalogue: &Arc<dyn Catalogue>, name: &str) -> Self {
        Self::at(catalogue, PROBLEMS, name)
    }

    fn at(catalogue: &Arc<dyn Catalogue>, parent: &str, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            folder: format!("{parent}{name}"),
            catalogue: catalogue.clone(),
        }
    }

    /// How a message names one of its files.
    pub fn path_of(&self, file: &str) -> String {
        format!("{}/{file}", self.folder)
    }

    pub fn file(&self, file: &str) -> Option<Vec<u8>> {
        self.catalogue.read(&self.folder, file)
    }

    /// Each file's path within the folder.
    pub fn files(&self) -> Vec<&str> {
        self.catalogue.files(&self.folder)
    }
}
