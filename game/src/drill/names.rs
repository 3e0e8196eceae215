//! Spare strings, so that an event can name an enemy without the allocator.

use std::cell::RefCell;

#[derive(Debug, Default)]
pub struct Names(RefCell<Vec<String>>);

impl Names {
    pub fn with_room(count: usize, longest: usize) -> Self {
        Self(Vec::from_iter((0..count).map(|_| String::with_capacity(longest))).into())
    }

    pub fn copy(&self, name: &str) -> String {
        let mut copy = self.0.borrow_mut().pop().unwrap_or_default();
        copy.replace_range(.., name);
        copy
    }

    pub fn take_back(&self, name: String) {
        self.0.borrow_mut().push(name);
    }
}
