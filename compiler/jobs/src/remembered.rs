//! The results of many battles, kept so that an editor plays only those again that an edit has reached.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

pub struct Remembered<T> {
    answers: Mutex<BTreeMap<String, T>>,
    most: usize,
}

impl<T: Clone> Remembered<T> {
    pub const fn new() -> Self {
        Self::up_to(10_000)
    }

    pub const fn up_to(most: usize) -> Self {
        Self { answers: Mutex::new(BTreeMap::new()), most }
    }

    /// `question` must hold all that decides the answer.
    pub fn get<E>(&self, question: serde_json::Value, play: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let (question, answers) =
            (question.to_string(), || self.answers.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(known) = answers().get(&question) {
            return Ok(known.clone());
        }
        let found = play()?;
        let mut answers = answers();
        if answers.len() >= self.most {
            answers.clear();
        }
        answers.insert(question, found.clone());
        Ok(found)
    }
}
