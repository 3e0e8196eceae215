//! Keeps the last answer to a costly question, so that views can ask it in every frame.

use std::cell::RefCell;
use std::sync::Arc;

pub struct Memo<Q, A>(RefCell<Option<(Q, Arc<A>)>>);

impl<Q, A> Default for Memo<Q, A> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Q: PartialEq, A> Memo<Q, A> {
    pub fn get(&self, question: Q, work_out: impl FnOnce() -> A) -> Arc<A> {
        if let Some((_, answer)) = self.0.borrow().as_ref().filter(|(known, _)| *known == question) {
            return answer.clone();
        }
        let answer = Arc::new(work_out());
        self.0.replace(Some((question, answer.clone())));
        answer
    }
}
