//! Keeps slow compilers running between requests, and lets them go when nobody has needed them for a while.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use floodmark_engine::warming::Warmer;
use floodmark_engine::{Session, Supervisor};
use floodmark_model::problem::{Problem, Source};
use floodmark_study::Workspace;

/// Longer than anyone thinks between two runs of one problem.
const KEPT_FOR: Duration = Duration::from_secs(30 * 60);

/// A file to prepare, and a channel that is closed once it is ready.
type Order = (Problem, Source, Sender<()>);

pub struct Warmth(Sender<Order>);

fn work(workspace: &Workspace, orders: &Receiver<Order>) {
    let mut warmer = None;
    loop {
        match orders.recv_timeout(KEPT_FOR) {
            Ok((problem, source, _closes_when_ready)) => {
                let Ok(workspace) = workspace.reopened() else {
                    continue;
                };
                let session = Session::new(workspace, |_| {}, Supervisor::default());
                warmer
                    .get_or_insert_with(|| Warmer::new(&session))
                    .prepare_source(problem, source);
            }
            Err(RecvTimeoutError::Timeout) => warmer = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Warmth {
    pub fn start(workspace: Workspace) -> Self {
        let (sender, orders) = mpsc::channel();
        crate::threads::spawn(move || work(&workspace, &orders));
        Self(sender)
    }

    /// Returns once the file is built, if its language has a compiler that is kept running.
    pub fn prepare(&self, problem: Problem, source: Source) {
        let (sender, closed) = mpsc::channel();
        if self.0.send((problem, source, sender)).is_ok() {
            let _ = closed.recv();
        }
    }
}
