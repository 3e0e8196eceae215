//! How good a battle looks for the player as it stands.

use halfgrid_game::{
    Aim, Battle, CardPlay, Cell, Outcome, Shift, Side, Size, Stat, UnitIndex, UnitView, ZoneKind, ZoneView,
};

pub const WIN: i64 = 1_000_000;
/// For how many turns a unit is expected to stay on a zone.
const ZONE_TURNS: i64 = 3;

/// What one unit counts for. An ally counts for the player and an enemy against.
#[derive(Clone, Copy)]
pub struct Worth {
    /// All of its HP.
    pub hp: i64,
    /// That it stands at all.
    pub standing: i64,
    /// That a foe is lined up to take the rest of its HP in one turn.
    pub as_target: i64,
    /// In thousandths: its hits against what its attack suggests.
    pub pace: i64,
    /// Of an ally: that it stands in each row.
    pub rows: [i64; 5],
}

impl Worth {
    pub const PLAIN: Self = Self { hp: 1000, standing: 400, as_target: 1000, pace: 1000, rows: [0; 5] };
    const LEADER: Self = Self { hp: 3000, standing: 1200, ..Self::PLAIN };
}

/// The [`Worth`] of each unit, by its index. Those that it lacks all count the same, and a leader three times that.
#[derive(Default)]
pub struct Worths(pub Vec<Worth>);

fn signed(unit: UnitView, worth: i64) -> i64 {
    if unit.side() == Side::Ally { worth } else { -worth }
}

pub fn force(unit: UnitView) -> i64 {
    unit.stat(Stat::Atk).floor().clamp(0, 1 << 30) + if unit.gauge().is_some() { 15 } else { 1 }
}

impl Worths {
    #[inline]
    fn of(&self, unit: UnitView) -> &Worth {
        self.0.get(unit.index().position()).unwrap_or(if unit.is_leader() { &Worth::LEADER } else { &Worth::PLAIN })
    }

    #[inline]
    fn health(&self, unit: UnitView, shield: i64) -> i64 {
        let share = (unit.hp().saturating_add(shield).saturating_mul(1000) / unit.max_hp()).min(2000);
        share * self.of(unit).hp / 1000 + self.of(unit).standing
    }

    /// What is left of a side at a battle's end, when a shield is worth nothing.
    pub fn left_of(&self, battle: &Battle, side: Side) -> i64 {
        battle.units().filter(|unit| unit.stands() && unit.side() == side).map(|unit| self.health(unit, 0)).sum()
    }

    /// The outcome, and beneath it what is left of the allies, less the enemies.
    pub fn standing(&self, battle: &Battle) -> i64 {
        let outcome = battle.outcome().map_or(0, |outcome| if outcome == Outcome::Victory { WIN } else { -WIN });
        let units = battle.units().filter(|unit| unit.stands());
        outcome + units.map(|unit| signed(unit, self.health(unit, unit.shield() / 2))).sum::<i64>()
    }

    /// What a unit is lined up to take in a turn. `force` is asked only if it has a target.
    #[inline]
    fn threat(&self, battle: &Battle, unit: UnitView, force: impl FnOnce() -> i64) -> i64 {
        let own = self.of(unit);
        let place = own.rows[unit.footprint().core.row as usize - 1];
        let mut targets = unit.aim().filter_map(|target| battle.unit_at(target));
        let (Some(first), Some(period)) = (targets.next(), unit.period()) else { return place };
        let force = force() * own.pace;
        let share = |target: UnitView| (force / target.hp().max(1)).min(1000) * self.of(target).as_target / 1000;
        place + signed(unit, (share(first) + targets.map(share).sum::<i64>()) / i64::from(period))
    }

    /// What the zones will do to those who stand on them.
    fn zones(&self, battle: &Battle) -> i64 {
        let worth = |zone: ZoneView| {
            let unit =
                battle.units().find(|it| it.stands() && it.side() == zone.side && it.footprint().covers(zone.cell))?;
            let amount = zone.amount.round().clamp(0, 1 << 30) * ZONE_TURNS;
            let change = match zone.kind {
                ZoneKind::Fire if unit.attacks() => -(amount / i64::from(unit.period()?)).min(unit.hp()),
                ZoneKind::Heal => amount.min(unit.max_hp() - unit.hp()),
                _ => 0,
            };
            Some(signed(unit, change * self.of(unit).hp / unit.max_hp()))
        };
        battle.zones().filter_map(worth).sum()
    }

    /// [`Self::standing`], and what each unit is lined up to take.
    pub fn position(&self, battle: &Battle) -> i64 {
        let units = battle.units().filter(|unit| unit.stands());
        self.standing(battle) + units.map(|unit| self.threat(battle, unit, || force(unit))).sum::<i64>()
    }
}

struct Weighed {
    unit: UnitIndex,
    force: i64,
    threat: i64,
    /// The allies' rows in which a move may change its threat.
    heeded_rows: u8,
}

/// The [`Worths::position`] after each of many plays from one battle. After a play that only moves allies, it weighs again
/// only the units that this can affect, and a second way to the same cell not at all.
#[derive(Default)]
pub struct PlayScorer {
    pub worths: Worths,
    pub position: i64,
    units: Vec<Weighed>,
    /// One bit for each card of the hand that only moves.
    moving_cards: u64,
    known: Vec<(Shift, i64)>,
}

fn row_bits(size: Size, core: Cell) -> u8 {
    ((1 << size.rows()) - 1) << (core.row - 1)
}

impl PlayScorer {
    pub fn set(&mut self, battle: &Battle) {
        let weigh = |unit: UnitView| {
            let force = force(unit);
            let threat = self.worths.threat(battle, unit, || force);
            Weighed { unit: unit.index(), force, threat, heeded_rows: unit.heeded_rows(Side::Ally) }
        };
        self.units.clear();
        self.units.extend(battle.units().filter(|unit| unit.stands()).map(weigh));
        self.position = self.worths.standing(battle) + self.units.iter().map(|it| it.threat).sum::<i64>();
        self.moving_cards = battle.cards_that_only_move();
        self.known.clear();
    }

    /// The first of the legal plays that look best, if it looks better than staying. `battle` ends as it began, and
    /// `after` is memory to try plays in.
    pub fn best(
        &mut self,
        battle: &mut Battle,
        plays: impl IntoIterator<Item = CardPlay>,
        after: &mut Battle,
    ) -> Option<CardPlay> {
        self.set(battle);
        let mut best = (self.position, None);
        for play in plays {
            if let Some((score, _)) = self.weigh(battle, play, after).filter(|&(score, _)| score > best.0) {
                best = (score, Some(play));
            }
        }
        best.1
    }

    /// The position after a play in the battle that it is set to, and the play's shift if that is all that it does.
    /// `None` if the play is refused.
    pub fn weigh(&mut self, battle: &mut Battle, play: CardPlay, after: &mut Battle) -> Option<(i64, Option<Shift>)> {
        if self.moving_cards & 1 << play.card == 0 {
            if battle.touches_nobody(play) {
                return Some((self.position, None));
            }
            if !battle.try_on(play, after) {
                return None;
            }
            let is_aimed = battle.aim(play.card) != Aim::Ally;
            let laid = if is_aimed { self.worths.zones(after) - self.worths.zones(battle) } else { 0 };
            return Some((self.worths.position(after) + laid, None));
        }
        let shift = battle.shift(play)?;
        let known = self.known.iter().find(|(known, _)| *known == shift).map(|&(_, position)| position);
        Some((known.or_else(|| self.weigh_shift(battle, shift))?, Some(shift)))
    }

    fn weigh_shift(&mut self, battle: &mut Battle, shift: Shift) -> Option<i64> {
        let (moves, (first, to)) = (shift.moves(), shift.moves()[0]);
        let at = battle.unit_at(first)?.footprint();
        let rows = row_bits(at.size, at.core) | row_bits(at.size, to);
        let change = battle.with_shift(shift, |after| {
            let mut change = 0;
            for it in &self.units {
                let has_moved = it.unit == first || it.unit == moves[moves.len() - 1].0;
                if let Some(unit) = after.unit_at(it.unit).filter(|_| has_moved || it.heeded_rows & rows != 0) {
                    // A fortified row gives force.
                    change +=
                        self.worths.threat(after, unit, || if has_moved { force(unit) } else { it.force }) - it.threat;
                }
            }
            change
        });
        self.known.push((shift, self.position + change));
        Some(self.position + change)
    }
}
