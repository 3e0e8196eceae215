//! Keeps the answer to each errand of one kind. Asking starts the work, and it stops when the asking does.

use std::cell::RefCell;

use halfgrid_compiler::Workspace;

use super::host::Host;
use super::job::{Errand, Job, State};

struct Asked<E: Errand> {
    errand: E,
    job: Job<E::Answer>,
    is_still_asked: bool,
}

pub struct Shelf<E: Errand>(RefCell<Vec<Asked<E>>>);

impl<E: Errand> Default for Shelf<E> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<E: Errand + Clone + PartialEq> Shelf<E> {
    pub fn ask(&self, host: &dyn Host, workspace: &Workspace, errand: E) -> State<E::Answer> {
        let mut all = self.0.borrow_mut();
        let position = all.iter().position(|it| it.errand == errand).unwrap_or_else(|| {
            all.push(Asked { job: Job::send(host, workspace, errand.clone()), errand, is_still_asked: true });
            all.len() - 1
        });
        all[position].is_still_asked = true;
        all[position].job.state()
    }

    pub fn is_working(&self) -> bool {
        self.0.borrow().iter().any(|it| it.job.result().is_none())
    }

    /// Stops the work that nobody has asked for since the last call.
    pub fn stop_unasked(&mut self) {
        self.0.get_mut().retain_mut(|it| std::mem::take(&mut it.is_still_asked) || it.job.result().is_some());
    }
}
