//! A battle as it is stored, and whether a pack still has the content that it was played on.

use std::borrow::Cow;

use halfgrid_schemas::content::Placed;
use halfgrid_schemas::{FORMAT, RUNTIME_FORMAT, Table};
use serde::{Deserialize, Serialize};

use crate::{Action, Adjustment, Battle, Error, Pack, Party, Play, Scenario};

const FORMAT_WITH_PARTIES: u32 = 2;
const FORMAT_WITH_BUILDS: u32 = 3;

/// A saved battle: all that is needed to play it again to the same point. Store it in any self-describing serde format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub format: u32,
    pub encounter: String,
    pub seed: u64,
    /// The last turn played.
    pub turn: u32,
    pub plays: Vec<Play>,
    /// Who filled the encounter's slots. `None` for its stand-ins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// The fingerprint of all the content that the battle uses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    /// Who stood where, by which a later pack can tell whether the plays' ids still mean the same units.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    placements: Vec<Placed>,
}

/// What it keeps of the content follows from the rest and the pack, so that makes no difference.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        let Self { format, encounter, seed, turn, plays, party, content: _, placements: _ } = self;
        (format, encounter, seed, turn, plays, party)
            == (&other.format, &other.encounter, &other.seed, &other.turn, &other.plays, &other.party)
    }
}

fn names(action: &Action, id: &str) -> bool {
    match action {
        Action::Card { unit, with, .. } => unit.as_deref() == Some(id) || with.as_deref() == Some(id),
        Action::Deploy { deploy: unit, .. } | Action::Interact { interact: unit } => **unit == *id,
        Action::Console { console } => console.split(['*', '#']).any(|argument| argument.trim() == id),
        Action::Curse { .. } | Action::Script { .. } | Action::Answer { .. } => false,
    }
}

impl Replay {
    /// `turn` is where to stop; a battle that ends sooner stops there.
    pub fn new(encounter: &str, seed: u64, turn: u32, plays: Vec<Play>) -> Self {
        let (party, content, placements) = Default::default();
        Self { format: FORMAT, encounter: encounter.into(), seed, turn, plays, party, content, placements }
    }

    /// Refuses one that a newer runtime has written.
    pub fn check_format(&self) -> Result<(), Error> {
        if self.format > RUNTIME_FORMAT { Err(Error::NewerSave(self.format)) } else { Ok(()) }
    }

    /// The same with a party, in a format that a runtime refuses if it would pass over any of that.
    pub fn with_party(self, party: Option<Party>) -> Self {
        let needed = party.as_ref().map(|it| if it.has_build() { FORMAT_WITH_BUILDS } else { FORMAT_WITH_PARTIES });
        Self { format: needed.unwrap_or(self.format), party, ..self }
    }

    /// The same, knowing the content of `battle`, which is the one that it records.
    pub fn of_battle(self, battle: &Battle) -> Self {
        let (content, placements) = battle.content(&self.followed(battle.pack()).plays);
        Self { content: Some(content), placements, ..self }
    }

    /// Whether it can tell that its content has changed. One from before format 3 can't.
    pub fn knows_content(&self) -> bool {
        self.content.is_some()
    }

    /// With the ids that the pack has now.
    pub(crate) fn followed(&self, pack: &Pack) -> Cow<'_, Self> {
        pack.followed(self, |it| {
            pack.follow(Table::Encounters, &mut it.encounter);
            it.party.iter_mut().for_each(|party| pack.follow_party(party));
            it.plays.iter_mut().for_each(|play| pack.follow_action(&mut play.action));
            it.placements.iter_mut().for_each(|placed| pack.follow(Table::Units, &mut placed.unit));
        })
    }

    /// Says if its content has changed. It is refused if a play would go to another unit than it was made for.
    pub fn compare(&self, pack: &Pack) -> Result<Option<Adjustment>, Error> {
        self.check_format()?;
        if self.content.is_none() && self.placements.is_empty() {
            return Ok(None);
        }
        let it = self.followed(pack);
        let battle = Scenario::new(pack, &it.encounter, it.party.as_ref())?.start(it.seed, &mut ());
        let (content, placements) = battle.content(&it.plays);
        it.refuse_reordered(&placements)?;
        let has_changed = it.content.as_ref().is_some_and(|saved| *saved != content);
        Ok(has_changed.then(|| Adjustment::ContentChanged { encounter: it.encounter.clone() }))
    }

    /// A unit that a play names may have been moved or replaced. It may not have another id, nor another unit its id.
    fn refuse_reordered(&self, now: &[Placed]) -> Result<(), Error> {
        let is_named = |id: &str| self.plays.iter().any(|play| names(&play.action, id));
        let found = self.placements.iter().zip(Placed::find_each(&self.placements, now));
        let renumbered = found.filter_map(|(was, at)| Some((was, &now[at?])).filter(|(was, is)| was.id != is.id));
        match renumbered.filter(|(was, is)| is_named(&was.id) || is_named(&is.id)).min_by_key(|it| !is_named(&it.0.id))
        {
            Some((was, is)) => Err(Error::Reordered { id: was.id.clone(), unit: was.unit.clone(), now: is.id.clone() }),
            None => Ok(()),
        }
    }
}
