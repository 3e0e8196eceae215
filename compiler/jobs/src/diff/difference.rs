//! One thing that changed in a definition.

use std::fmt;

use halfgrid_schemas::content::Placement;
use halfgrid_schemas::{Cell, Side};
use serde_json::Value;

/// A placement of the newer version.
#[derive(Clone, Debug, PartialEq)]
pub struct Who {
    pub at: usize,
    pub side: Side,
    pub unit: String,
    pub cell: Cell,
}

/// Paths and positions are those of the newer version. A value is null if there is none.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    New,
    Removed,
    Renamed {
        from: String,
    },
    /// `of` is the placement that the path leads into.
    Value {
        of: Option<Who>,
        path: Vec<String>,
        old: Value,
        new: Value,
    },
    Gained {
        path: Vec<String>,
        at: usize,
        item: Value,
    },
    /// `at` is where it would stand.
    Lost {
        path: Vec<String>,
        at: usize,
        item: Value,
    },
    /// `origins` has each item's old position.
    Reordered {
        path: Vec<String>,
        origins: Vec<Option<usize>>,
    },
    Joined {
        who: Who,
        wave: Option<u8>,
    },
    Left {
        at: usize,
        id: String,
        was: Box<Placement>,
    },
    Moved {
        who: Who,
        from: Cell,
    },
    /// A placement has another id.
    Relabelled {
        who: Who,
        from: String,
        to: String,
    },
}

impl Who {
    pub(super) fn new(at: usize, it: &Placement) -> Self {
        Self { at, side: it.side, unit: it.unit.to_string(), cell: it.footprint().core }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.side, self.unit)
    }
}

/// Items are counted from 1.
fn in_words(path: &[String]) -> String {
    Vec::from_iter(path.iter().map(|step| step.parse::<usize>().map_or(step.clone(), |at| (at + 1).to_string())))
        .join(" ")
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::New => write!(out, "is new"),
            Self::Removed => write!(out, "is removed"),
            Self::Renamed { from } => write!(out, "was called {from}"),
            Self::Value { of, path, old, new } => {
                match of {
                    Some(who) => write!(out, "{who} {}", in_words(&path[2..]))?,
                    None => write!(out, "{}", in_words(path))?,
                }
                match (old, new) {
                    (Value::Null, _) => write!(out, " is now {new}"),
                    (_, Value::Null) => write!(out, " is no longer {old}"),
                    _ => write!(out, " goes from {old} to {new}"),
                }
            }
            Self::Gained { path, item, .. } => write!(out, "{} gains {item}", in_words(path)),
            Self::Lost { path, item, .. } => write!(out, "{} loses {item}", in_words(path)),
            Self::Reordered { path, .. } if *path == ["placements"] => {
                write!(out, "the placements are in another order")
            }
            Self::Reordered { path, .. } => write!(out, "{} is in another order", in_words(path)),
            Self::Joined { who, wave: None } => write!(out, "{who} joins at {}", who.cell),
            Self::Joined { who, wave: Some(wave) } => write!(out, "{who} joins at {} in wave {wave}", who.cell),
            Self::Left { was, .. } => write!(out, "{} {} leaves {}", was.side, was.unit, was.footprint().core),
            Self::Moved { who, from } => write!(out, "{who} moves from {from} to {}", who.cell),
            Self::Relabelled { who, from, to } => write!(out, "{who} at {} is now called {to}, not {from}", who.cell),
        }
    }
}

impl serde::Serialize for Difference {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl Difference {
    /// Whether both leave the same in the same place, whatever was there before and wherever that now stands in its list.
    pub fn ends_like(&self, other: &Self) -> bool {
        self.end() == other.end()
    }

    fn end(&self) -> String {
        let mut end = self.clone();
        match &mut end {
            Self::Value { old, .. } => *old = Value::Null,
            Self::Moved { who, from } => *from = who.cell,
            _ => {}
        }
        end.to_string()
    }
}
