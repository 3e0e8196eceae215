//! The steps that undo and redo take. Each holds whole texts, which are brought up to date with the disk when used.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::outside::Outside;
use crate::model::document::gesture::Gesture;
use crate::model::document::place::{Place, Way};
use crate::model::document::proposal::Texts;

/// The oldest steps are forgotten once their texts come to more than this.
const MOST_BYTES: usize = 1 << 30;

/// A file as it was, and what others have done to it since.
struct Snapshot {
    text: Option<String>,
    missed: Vec<Arc<Outside>>,
}

pub struct Step {
    pub name: String,
    pub before: Place,
    pub after: Place,
    snapshots: BTreeMap<PathBuf, Snapshot>,
}

impl Step {
    pub fn new(name: String, before: Place, after: Place) -> Self {
        Self { name, before, after, snapshots: BTreeMap::new() }
    }

    /// Adds texts to return to. A file that it already has keeps its older text.
    pub fn remember(&mut self, texts: Texts) {
        for (path, text) in texts {
            self.snapshots.entry(path).or_insert(Snapshot { text, missed: Vec::new() });
        }
    }

    /// Takes out the texts to return to.
    pub fn take_texts(&mut self) -> Texts {
        let caught_up = |(path, snapshot): (PathBuf, Snapshot)| {
            let text = snapshot.missed.iter().fold(snapshot.text, |text, it| it.catch_up(&path, text.as_deref()));
            (path, text)
        };
        std::mem::take(&mut self.snapshots).into_iter().map(caught_up).collect()
    }

    fn bytes(&self) -> usize {
        self.snapshots.values().flat_map(|it| &it.text).map(String::len).sum()
    }
}

/// The gesture that is under way.
struct Open {
    gesture: Gesture,
    /// How many of the last steps it has made, and whether its next edit joins the last of them.
    steps: usize,
    joins: bool,
    /// What could be redone before it began.
    redo: Vec<Step>,
}

#[derive(Default)]
pub struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
    open: Option<Open>,
}

impl History {
    pub fn gesture(&self) -> Option<Gesture> {
        self.open.as_ref().map(|open| open.gesture)
    }

    /// `replaced` are the texts from before the edit that `step` names.
    pub fn record(&mut self, mut step: Step, replaced: Texts, gesture: Option<Gesture>) {
        let redo = std::mem::take(&mut self.redo);
        if self.gesture() != gesture {
            self.open = gesture.map(|gesture| Open { gesture, steps: 0, joins: false, redo });
        }
        if let Some(open) = &mut self.open {
            match self.undo.last_mut() {
                Some(last) if open.joins => return last.remember(replaced),
                _ => (open.steps, open.joins) = (open.steps + 1, true),
            }
        }
        step.remember(replaced);
        self.undo.push(step);
        let mut bytes: usize = self.undo.iter().map(Step::bytes).sum();
        while bytes > MOST_BYTES && self.undo.len() > 1 {
            bytes -= self.undo.remove(0).bytes();
        }
    }

    pub fn end_word(&mut self) {
        if let Some(open) = &mut self.open {
            open.joins = false;
        }
    }

    pub fn end_gesture(&mut self) {
        self.open = None;
    }

    /// Forgets the gesture under way, and gives the texts from before it.
    pub fn cancel_gesture(&mut self) -> Texts {
        let Some(open) = self.open.take().filter(|open| open.gesture.can_be_cancelled) else { return Texts::new() };
        self.redo = open.redo;
        let steps = self.undo.drain(self.undo.len().saturating_sub(open.steps)..);
        steps.rev().flat_map(|mut step| step.take_texts()).collect()
    }

    pub fn next(&self, way: Way) -> Option<&Step> {
        match way {
            Way::Back => self.undo.last(),
            Way::Forward => self.redo.last(),
        }
    }

    pub fn take(&mut self, way: Way) -> Option<Step> {
        self.open = None;
        match way {
            Way::Back => self.undo.pop(),
            Way::Forward => self.redo.pop(),
        }
    }

    /// Files a step that has been taken one way, so that it can be taken the other.
    pub fn taken(&mut self, way: Way, step: Step) {
        match way {
            Way::Back => self.redo.push(step),
            Way::Forward => self.undo.push(step),
        }
    }

    /// Notes someone else's change to a file, which every step must from now on leave in place.
    pub fn outside_change(&mut self, path: &Path, change: Outside) {
        let change = Arc::new(change);
        let shelved = self.open.iter_mut().flat_map(|open| {
            open.joins = false;
            &mut open.redo
        });
        let steps = self.undo.iter_mut().chain(&mut self.redo).chain(shelved);
        // Most steps have missed the same change, so their sum is made once and shared.
        let mut sum: Option<(Arc<Outside>, Option<Arc<Outside>>)> = None;
        for snapshot in steps.filter_map(|step| step.snapshots.get_mut(path)) {
            let summed = snapshot.missed.last().and_then(|last| {
                sum.take_if(|(known, _)| !Arc::ptr_eq(known, last));
                sum.get_or_insert_with(|| (last.clone(), last.followed_by(&change).map(Arc::new))).1.clone()
            });
            if summed.is_some() {
                snapshot.missed.pop();
            }
            snapshot.missed.push(summed.unwrap_or_else(|| change.clone()));
        }
    }
}
