//! The answer to a question that takes long and changes often. The old answer stands until the new one is there.

use std::cell::RefCell;
use std::sync::Arc;

use super::job::Job;

pub type Answer<A> = Result<Arc<A>, String>;

struct Asking<Q, A> {
    question: Q,
    /// `None` once it is done.
    job: Option<Job<A>>,
    is_still_asked: bool,
}

pub struct Latest<Q, A> {
    asking: RefCell<Option<Asking<Q, A>>>,
    answer: RefCell<Option<Answer<A>>>,
}

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Self {
        Self { asking: RefCell::new(None), answer: RefCell::new(None) }
    }
}

impl<Q: PartialEq, A> Latest<Q, A> {
    /// Calls `start`, unless this question was the last one asked.
    pub fn ask(&self, question: Q, start: impl FnOnce() -> Job<A>) {
        let mut asking = self.asking.borrow_mut();
        match asking.as_mut().filter(|asking| asking.question == question) {
            Some(asking) => asking.is_still_asked = true,
            None => *asking = Some(Asking { question, job: Some(start()), is_still_asked: true }),
        }
    }

    /// The last answer that was found, which may be to an earlier question.
    pub fn answer(&self) -> Option<Answer<A>> {
        if let Some(asking) = self.asking.borrow_mut().as_mut()
            && let Some(job) = asking.job.take_if(|job| job.result().is_some())
        {
            self.answer.replace(job.result());
        }
        self.answer.borrow().clone()
    }

    pub fn is_working(&self) -> bool {
        self.asking.borrow().as_ref().and_then(|it| it.job.as_ref()).is_some_and(|job| job.result().is_none())
    }

    /// Stops the work if nobody has asked for it since the last call.
    pub fn stop_unasked(&mut self) {
        let is_working = self.is_working();
        self.asking.get_mut().take_if(|asking| !std::mem::take(&mut asking.is_still_asked) && is_working);
    }
}
