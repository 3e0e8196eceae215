//! The version that the content is compared with, and what is known of the differences.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_lab::Policy;

use crate::model::analysis::{Comparison, OneChange, Version};
use crate::model::commands::command::Baseline;
use crate::model::memo::Memo;
use crate::model::playback::side_by_side::SideBySide;

/// The revision, the baseline's serial, the fight, the seed and the player.
type Watching = (u64, u64, Key, u64, Policy);

pub struct Changes {
    pub baseline: Baseline,
    /// Whether the project is in a git repository.
    pub has_git: bool,
    /// The fight and the seed that are watched.
    pub watched: Option<(Key, u64)>,
    pub(super) opened: Version,
    pub(super) before: Version,
    /// What has come from disk since the project was opened.
    pub(super) theirs: Vec<OneChange>,
    pub(super) comparison: Memo<(u64, u64), Comparison>,
    pub(super) side_by_side: Memo<Watching, Result<SideBySide, String>>,
}

impl Changes {
    pub(super) fn new(workspace: &Workspace, has_git: bool) -> Self {
        let opened = Version::new(workspace.clone());
        let (watched, theirs, comparison, side_by_side) = Default::default();
        Self {
            baseline: Baseline::Opened,
            has_git,
            watched,
            before: opened.clone(),
            opened,
            theirs,
            comparison,
            side_by_side,
        }
    }

    pub fn is_theirs(&self, change: &OneChange) -> bool {
        self.theirs.iter().any(|it| it.key == change.key && it.difference.ends_like(&change.difference))
    }
}
