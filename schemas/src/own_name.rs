//! The ids of projects' own tables and players. Each is kept once for the whole program, so that those are small values to copy.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OwnName(u32);

struct Names {
    numbers: BTreeMap<&'static str, u32>,
    /// Each key, and what one of its rows is called.
    words: Vec<(&'static str, &'static str)>,
}

static NAMES: RwLock<Names> = RwLock::new(Names { numbers: BTreeMap::new(), words: Vec::new() });

impl OwnName {
    pub fn new(key: &str) -> Self {
        let mut names = NAMES.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(&number) = names.numbers.get(key) {
            return Self(number);
        }
        let (number, noun) = (names.words.len() as u32, &*format!("{key} row").leak());
        names.numbers.insert(&noun[..key.len()], number);
        names.words.push((&noun[..key.len()], noun));
        Self(number)
    }

    pub fn as_str(self) -> &'static str {
        self.words().0
    }

    pub(crate) fn words(self) -> (&'static str, &'static str) {
        NAMES.read().unwrap_or_else(PoisonError::into_inner).words[self.0 as usize]
    }
}

/// By the key, so that no order depends on which table was met first.
impl Ord for OwnName {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.words().0.cmp(other.words().0) }
    }
}

impl PartialOrd for OwnName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl serde::Serialize for OwnName {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> serde::Deserialize<'de> for OwnName {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|it| Self::new(&it))
    }
}

impl std::fmt::Debug for OwnName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.words().0.fmt(f)
    }
}
