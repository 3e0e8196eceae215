//! How good a battle looks for the player as it stands.

use halfgrid_game::{Battle, CardPlay, Outcome, Side, Stat, UnitView};

pub const WIN: i64 = 1_000_000;

fn signed(unit: UnitView, worth: i64) -> i64 {
    if unit.side() == Side::Ally { worth } else { -worth }
}

/// The share of HP that the allies have left, less the enemies', in thousandths of a unit.
pub fn margin(battle: &Battle) -> i64 {
    let worth = |unit: UnitView| {
        let share = (unit.hp().saturating_add(unit.shield() / 2).saturating_mul(1000) / unit.max_hp()).min(2000);
        signed(unit, (share + 400) * if unit.is_leader() { 3 } else { 1 })
    };
    battle.units().filter(|unit| unit.stands()).map(worth).sum()
}

/// The outcome, and beneath it the [`margin`].
pub fn standing(battle: &Battle) -> i64 {
    battle.outcome().map_or(0, |outcome| if outcome == Outcome::Victory { WIN } else { -WIN }) + margin(battle)
}

fn force(unit: UnitView) -> i64 {
    unit.stat(Stat::Atk).floor().clamp(0, 1 << 30) + if unit.gauge().is_some() { 15 } else { 1 }
}

/// The share of its targets' HP that a unit is lined up to take in a turn. `force` is asked only if it has any.
#[inline]
fn threat(battle: &Battle, unit: UnitView, force: impl FnOnce() -> i64) -> i64 {
    let mut targets = unit.aim().filter_map(|target| battle.unit_at(target));
    let (Some(first), Some(intent)) = (targets.next(), unit.intent()) else { return 0 };
    let force = force() * 1000;
    let share = |target: UnitView| (force / target.hp().max(1)).min(1000);
    signed(unit, (share(first) + targets.map(share).sum::<i64>()) / i64::from(intent.period))
}

pub fn threats(battle: &Battle) -> i64 {
    battle.units().filter(|unit| unit.stands()).map(|unit| threat(battle, unit, || force(unit))).sum()
}

/// [`standing`] and [`threats`].
pub fn position(battle: &Battle) -> i64 {
    standing(battle) + threats(battle)
}

struct Weighed {
    unit: u8,
    force: i64,
    threat: i64,
    /// The allies' rows in which a move may change its threat.
    heeded_rows: u8,
}

/// Where an ally has gone, and the ally that it changed places with.
type Shift = (u8, u8, Option<u8>);

/// The [`position`] after each of many plays from one battle. After a play that only moves allies, it weighs again only
/// the units that this can affect, and a second way to the same cell not at all.
#[derive(Default)]
pub struct Scales {
    pub position: i64,
    units: Vec<Weighed>,
    /// One bit for each card of the hand that only moves.
    moving_cards: u64,
    known: Vec<(Shift, i64)>,
}

fn row_bits(unit: UnitView) -> u8 {
    let at = unit.footprint();
    ((1 << at.size.rows()) - 1) << (at.core.row - 1)
}

impl Scales {
    pub fn set(&mut self, battle: &Battle) {
        let weigh = |unit: UnitView| {
            let force = force(unit);
            Weighed {
                unit: unit.index(),
                force,
                threat: threat(battle, unit, || force),
                heeded_rows: unit.heeded_rows(Side::Ally),
            }
        };
        self.units.clear();
        self.units.extend(battle.units().filter(|unit| unit.stands()).map(weigh));
        self.position = standing(battle) + self.units.iter().map(|it| it.threat).sum::<i64>();
        self.moving_cards = battle.cards_that_only_move();
        self.known.clear();
    }

    /// The first of the legal plays that look best, if it looks better than staying. `after` is memory to try them in.
    pub fn best(
        &mut self,
        battle: &Battle,
        plays: impl IntoIterator<Item = CardPlay>,
        after: &mut Battle,
    ) -> Option<CardPlay> {
        self.set(battle);
        let mut best = (self.position, None);
        for play in plays {
            if battle.try_on(play, after) {
                let score = self.weigh(battle, play, after);
                if score > best.0 {
                    best = (score, Some(play));
                }
            }
        }
        best.1
    }

    /// What tells a play that only moves from others that lead elsewhere. `after` is the battle after it.
    pub fn shift(&self, play: CardPlay, after: &Battle) -> Option<Shift> {
        let unit = after.unit_at(play.unit).filter(|_| self.moving_cards & 1 << play.card != 0)?;
        let core = unit.footprint().core;
        Some(match play.with {
            Some(partner) => (play.unit.min(partner), 0, Some(play.unit.max(partner))),
            None => (play.unit, (core.col * 8 + core.row) as u8, None),
        })
    }

    /// `before` is the battle that it is set to, and `after` that after `play`.
    pub fn weigh(&mut self, before: &Battle, play: CardPlay, after: &Battle) -> i64 {
        let Some(shift) = self.shift(play, after) else { return position(after) };
        if let Some(&(_, position)) = self.known.iter().find(|(known, _)| *known == shift) {
            return position;
        }
        // A swap leaves the same rows as it enters.
        let rows = [before, after]
            .iter()
            .filter_map(|battle| battle.unit_at(play.unit))
            .fold(0, |rows, unit| rows | row_bits(unit));
        let affected = self
            .units
            .iter()
            .filter(|it| it.heeded_rows & rows != 0 || it.unit == play.unit || Some(it.unit) == play.with);
        let change =
            |it: &Weighed| after.unit_at(it.unit).map_or(0, |unit| threat(after, unit, || it.force)) - it.threat;
        let position = self.position + affected.map(change).sum::<i64>();
        self.known.push((shift, position));
        position
    }
}
