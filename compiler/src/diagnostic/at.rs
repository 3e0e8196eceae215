//! A place in a definition that costs nothing until a problem is found there.

use super::finding::{Part, Place};
use super::pointer::join_pointer;

/// A path into a definition. It lives on the stack, and becomes a pointer only when something is wrong.
#[derive(Clone, Copy)]
pub enum At<'a> {
    Root,
    Key(&'a At<'a>, &'a str),
    Index(&'a At<'a>, usize),
}

impl At<'static> {
    /// A key of the definition itself.
    pub fn top(key: &str) -> At<'_> {
        At::Key(&At::Root, key)
    }
}

impl<'a> At<'a> {
    pub fn key(&'a self, key: &'a str) -> Self {
        Self::Key(self, key)
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self::Index(self, index)
    }

    pub fn pointer(self) -> String {
        match self {
            Self::Root => String::new(),
            Self::Key(parent, key) => parent.pointer() + &join_pointer(&[key]),
            Self::Index(parent, index) => format!("{}/{index}", parent.pointer()),
        }
    }

    pub fn value(self) -> Place {
        Place::value(self.pointer())
    }

    pub fn name(self) -> Place {
        Place::key(self.pointer())
    }

    pub fn inside(self, span: std::ops::Range<usize>) -> Place {
        Place { pointer: self.pointer(), part: Part::Inside(span) }
    }
}
