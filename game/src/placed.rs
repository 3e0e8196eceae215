//! Notices when a save's ids have come to mean other units. An id such as `a2` is only a position in a list.

use halfgrid_schemas::content::KnownAction;
use halfgrid_schemas::{Cell, Side};
use serde::{Deserialize, Serialize};

use crate::{Action, Error, Play};

/// A placement, as the encounter has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub id: String,
    pub unit: String,
    pub side: Side,
    pub cell: Cell,
}

impl Placed {
    /// 2 for the same unit in the same cell, 1 for the same unit elsewhere on its grid, and 0 for any other.
    fn likeness(&self, other: &Self) -> u8 {
        let is_same_unit = self.unit == other.unit && self.side == other.side;
        u8::from(is_same_unit) + u8::from(is_same_unit && self.cell == other.cell)
    }
}

fn names(action: &Action, id: &str) -> bool {
    match action.known() {
        KnownAction::Card { unit, with, .. } => **unit == *id || with.as_deref() == Some(id),
        KnownAction::Deploy { deploy: unit, .. } | KnownAction::Interact { interact: unit } => **unit == *id,
        KnownAction::Console { console } => console.split(['*', '#']).any(|argument| argument.trim() == id),
        KnownAction::Curse { .. } | KnownAction::Script { .. } | KnownAction::Answer { .. } => false,
    }
}

/// A unit may have been moved or replaced. It may not have gone to another id.
pub fn refuse_reordered(plays: &[Play], saved: &[Placed], now: &[Placed]) -> Result<(), Error> {
    let likeness_under_its_id =
        |one: &Placed, others: &[Placed]| others.iter().find(|it| it.id == one.id).map_or(0, |it| it.likeness(one));
    for was in saved.iter().filter(|was| plays.iter().any(|play| names(&play.action, &was.id))) {
        let stayed = likeness_under_its_id(was, now);
        let is_likelier = |other: &&Placed| was.likeness(other) > stayed.max(likeness_under_its_id(other, saved));
        if let Some(other) = now.iter().filter(is_likelier).max_by_key(|other| was.likeness(other)) {
            return Err(Error::Reordered { id: was.id.clone(), unit: was.unit.clone(), now: other.id.clone() });
        }
    }
    Ok(())
}
