//! What a call works with.

use std::ops::Deref;
use std::sync::Arc;

use crate::Shared;
use crate::warmth::Warmth;
use floodmark_engine::Session;
use floodmark_model::error::Result;
use floodmark_study::Workspace;

/// One call's session.
pub struct Context {
    pub session: Session,
    pub(crate) shared: Arc<Shared>,
}

impl Deref for Context {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Context {
    pub fn warmth(&self) -> &Warmth {
        &self.shared.warmth
    }

    /// The user's own notes and attempts are hidden too, while an interview asks the problem.
    pub fn withhold_in_interview(&self, query: &str) -> Result<()> {
        self.refuse_in_interview(self.workspace.catalog.resolve(query)?)
    }
}

/// Tells one workspace from another that is later served on the same port.
pub fn identity(workspace: &Workspace) -> String {
    let path = workspace.root.as_os_str().as_encoded_bytes();
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(path))
}
