//! What a player can read off the board: who acts when, and who is about to do what to whom.

use std::collections::BTreeMap;

use halfgrid_schemas::Side;
use halfgrid_schemas::pack::Rows;

use crate::battle::effects::Act;
use crate::battle::state::{Battle, BattleMut, Presence, UnitIndex};
use crate::dice::Dice;
use crate::{Event, EventKind};

/// How often an action is tried, to learn what it does on average.
const ROLLS: u32 = 16;

/// What one action would do to one unit, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Blow {
    pub unit: UnitIndex,
    pub damage: f64,
    /// Healing and shields.
    pub aid: f64,
}

impl Battle {
    /// The units that stand, in the order in which they take their places in the next turn.
    pub fn order(&self) -> Vec<UnitIndex> {
        self.on_copy(&mut (), |run| run.order().iter().copied().filter(|&unit| run.unit(unit).stands()).collect())
    }

    /// The rows in which the unit with this index looks for targets. There are none if its action aims at nobody.
    pub fn reach(&self, unit: UnitIndex) -> Vec<i16> {
        let Some(view) = self.unit_at(unit) else { return Vec::new() };
        let Some(skill) = view.skill().filter(|skill| skill.aims) else { return Vec::new() };
        let own = view.footprint().rows();
        let spread = match skill.range.rows {
            Rows::All => self.grid().into(),
            Rows::Same if !self.read().unit(unit).compressed => 0,
            Rows::Cross => 0,
            Rows::Same | Rows::Adjacent => 1,
        };
        ((own.start() - spread).max(1)..=(own.end() + spread).min(self.grid().into())).collect()
    }

    /// What the unit with this index would do if it acted now. It uses dice of its own, so it gives nothing away.
    pub fn blows(&self, unit: UnitIndex) -> Vec<Blow> {
        let Some((index, _)) = self.unit_at(unit).filter(|it| it.stands()).and_then(|it| it.fighter().main_action())
        else {
            return Vec::new();
        };
        let skill = &self.layout.pack.tables()[index];
        let mut events = Vec::<Event>::new();
        for seed in 0..ROLLS {
            self.on_copy(&mut events, |run| {
                run.state.dice = Dice::new(seed.into());
                if let Ok(targets) = run.decide(unit, skill) {
                    run.use_skill(index, &mut Act::aimed(unit, &skill.range, targets));
                }
            });
        }
        let actor = self.read().id(unit);
        let mut blows = BTreeMap::<UnitIndex, Blow>::new();
        for event in &events {
            let (id, damage, aid) = match &event.kind {
                EventKind::Hit { attacker, unit, damage, .. } if *attacker == actor => (unit, *damage, 0),
                EventKind::Healed { unit, amount, .. } | EventKind::Shielded { unit, amount, .. } => (unit, 0, *amount),
                _ => continue,
            };
            let Some(unit) = self.unit(id).map(|it| it.index()) else { continue };
            let blow = blows.entry(unit).or_insert(Blow { unit, ..Blow::default() });
            blow.damage += damage as f64 / f64::from(ROLLS);
            blow.aid += aid as f64 / f64::from(ROLLS);
        }
        blows.into_values().collect()
    }

    /// The field as it would be when this wave has come, if nobody had moved or been hurt. It is for showing a wave:
    /// no play leads to it.
    pub fn at_wave(&self, wave: u8) -> Self {
        let mut battle = self.clone();
        let waves = Vec::from_iter(self.coming_waves().filter(|it| it.wave <= wave));
        let unheard = &mut ();
        let mut run = BattleMut::new(&battle.layout, &mut battle.state, unheard);
        for coming in waves {
            if coming.turn.is_none() {
                for enemy in Vec::from_iter(run.state.side(Side::Enemy).map(|(unit, _)| unit)) {
                    run.state.lift(enemy);
                    run.unit_mut(enemy).presence = Presence::Fallen;
                }
            }
            run.call_wave(coming.wave);
            run.admit_waiting();
        }
        battle
    }
}
