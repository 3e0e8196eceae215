//! The threads that tasks run on.

use std::sync::mpsc::{self, SendError, Sender};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

type Work = Box<dyn FnOnce() + Send>;

const TASKS_AT_ONCE: usize = 4;

/// Lets the window's thread go first, as Windows and macOS do by themselves.
fn give_way(_thread: usize) {
    // A thread that may not lower its priority works just as well.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// Each task has a pool to itself. In a shared one, a thread that waits for its own task's battles would take up another
/// task, and a quick answer would wait for a slow one.
static QUEUE: LazyLock<Sender<Work>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::channel::<Work>();
    let receiver = Arc::new(Mutex::new(receiver));
    let pools = (0..TASKS_AT_ONCE).flat_map(|_| rayon::ThreadPoolBuilder::new().start_handler(give_way).build());
    for pool in pools.map(Arc::new) {
        let (receiver, alive) = (receiver.clone(), pool.clone());
        let next = move || receiver.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        pool.spawn(move || {
            std::iter::from_fn(next).for_each(|work| work());
            drop(alive);
        });
    }
    sender
});

pub fn run(work: Work) {
    // With no threads to be had, the window waits for the answer.
    if let Err(SendError(work)) = QUEUE.send(work) {
        work();
    }
}
