//! Threads on which the engine can run.

/// As much as the command line's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// If the system has no thread to give, `work` is dropped, and whoever waits for it is told that it ended.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    let _ = std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(work);
}
