//! Has a player play a battle, and notes what a review asks of it.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_game::{Action, Battle, BlockView, Error, Event, EventKind, Party, Play, Replay, Scenario, Side, Sink};

use super::finding::{Finding, Found, Named};
use crate::measure::{is_won, side_share};
use crate::{Policy, record};

/// The fight that is reviewed.
#[derive(Clone, Copy)]
pub struct Fight<'a> {
    pub id: &'a str,
    pub party: Option<&'a Party>,
    pub scenario: &'a Scenario,
}

/// The first ally to fall.
pub struct Fall {
    pub ally: Named,
    /// Who hit it last, unless it burned.
    pub to: Option<Named>,
    pub turn: u32,
}

pub struct Watched {
    pub seed: u64,
    pub plays: Vec<Play>,
    pub end: Battle,
    /// The share of its HP that each side has, from before turn 1.
    pub hp: Vec<[f64; 2]>,
    pub first_fall: Option<Fall>,
    pub fired: BTreeSet<BlockView>,
}

#[derive(Default)]
struct Notes {
    last_attacker: BTreeMap<String, Option<String>>,
    /// Each unit that fell, who had hit it last, and when.
    falls: Vec<(String, Option<String>, u32)>,
    fired: BTreeSet<BlockView>,
}

impl Sink for Notes {
    fn emit(&mut self, event: Event) {
        match event.kind {
            EventKind::Hit { attacker, unit, .. } => _ = self.last_attacker.insert(unit, Some(attacker)),
            EventKind::Burned { unit, .. } => _ = self.last_attacker.insert(unit, None),
            EventKind::Fell { unit, .. } => {
                let attacker = self.last_attacker.remove(&unit).flatten();
                self.falls.push((unit, attacker, event.turn));
            }
            _ => {}
        }
    }

    fn block_fired(&mut self, block: BlockView) {
        self.fired.insert(block);
    }
}

impl Watched {
    pub fn is_won(&self) -> bool {
        is_won(&self.end)
    }

    pub fn has_played(&self, wanted: &str) -> bool {
        self.plays.iter().any(|play| matches!(&play.action, Action::Card { card, .. } if **card == *wanted))
    }
}

impl Fight<'_> {
    pub fn watch(self, policy: Policy, seed: u64) -> Result<Watched, Error> {
        let plays = record(self.scenario, policy, seed)?;
        let mut notes = Notes::default();
        let mut battle = self.scenario.start(seed, &mut notes);
        let shares = |battle: &Battle| [Side::Ally, Side::Enemy].map(|side| side_share(battle, side));
        let mut hp = vec![shares(&battle)];
        while !battle.is_over() {
            let turn = battle.turn() + 1;
            for play in plays.iter().filter(|play| play.turn == turn) {
                battle.play(&play.action, &mut notes).map_err(|reason| Error::Refused { turn, reason })?;
            }
            battle.step(&mut notes)?;
            hp.push(shares(&battle));
        }
        let first_fall = notes.falls.iter().find_map(|(unit, attacker, turn)| {
            // A summoned ally is there to fall.
            let ally = battle.unit(unit).filter(|it| it.side() == Side::Ally && it.is_placed())?;
            let to = attacker.as_deref().and_then(|id| battle.unit(id)).map(Named::of);
            Some(Fall { ally: Named::of(ally), to, turn: *turn })
        });
        Ok(Watched { seed, plays, end: battle, hp, first_fall, fired: notes.fired })
    }

    pub fn finding_of(self, found: Found, seed: u64, plays: Vec<Play>, end: &Battle) -> Finding {
        Finding {
            found,
            replay: Replay::new(self.id, seed, end.turn(), plays)
                .with_party(self.party.or(self.scenario.party_at(seed)).cloned())
                .of_battle(end),
        }
    }

    pub fn finding(self, found: Found, shown: &Watched) -> Finding {
        self.finding_of(found, shown.seed, shown.plays.clone(), &shown.end)
    }
}

/// The one in the middle, by a key.
pub fn typical<'a>(
    battles: impl IntoIterator<Item = &'a Watched>,
    key: impl Fn(&Watched) -> u32,
) -> Option<&'a Watched> {
    let mut battles = Vec::from_iter(battles);
    battles.sort_by_key(|it| key(it));
    battles.get(battles.len() / 2).copied()
}

pub fn length(battle: &Watched) -> u32 {
    battle.end.turn()
}
