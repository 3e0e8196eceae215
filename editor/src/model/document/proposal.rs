//! An edit that has been worked out, and not yet made.

use std::collections::BTreeMap;
use std::path::PathBuf;

use halfgrid_compiler::{Change, Workspace};

use super::gesture::Gesture;
use super::place::Place;

/// Files' texts. `None` stands for a file that is not there.
pub type Texts = BTreeMap<PathBuf, Option<String>>;

pub struct Proposal {
    /// What Undo calls it.
    pub name: String,
    pub texts: Texts,
    pub gesture: Option<Gesture>,
    /// Where its effect shows before it is made, and so where undoing it leads.
    pub before: Place,
    /// Where its effect shows once it is made.
    pub after: Place,
    /// Something about it that the designer might not expect.
    pub remark: Option<String>,
}

impl Proposal {
    pub fn new(name: impl Into<String>, change: Change, place: &Place) -> Self {
        Self::of_texts(name, change.into_tidy_texts().into_iter().collect(), place)
    }

    pub fn of_texts(name: impl Into<String>, texts: Texts, place: &Place) -> Self {
        Self { name: name.into(), texts, gesture: None, before: place.clone(), after: place.clone(), remark: None }
    }

    /// The workspace as it would be.
    pub fn tried_on(&self, workspace: &Workspace) -> Workspace {
        let mut trial = workspace.clone();
        trial.set_texts(self.texts.clone());
        trial
    }
}
