//! What a player cares about. No two care alike, so a rate stands for many players and not for one's blind spots.
//!
//! A unit counts for what it takes to beat and for the harm that it does. If all counted the same, a weaker enemy would draw
//! fire from a dangerous one, and could make a fight harder. The weights were found by a search on generated fights.

use halfgrid_game::{Battle, Presence, Side, UnitView};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::scoring::{Worth, Worths, force};

/// What a weight of 1 comes to in a score.
const SCALE: f64 = 4000.0;
/// A player's weight is up to so many times the usual one, or as many times less.
const SPREAD: f64 = 1.5;
/// How much harder a unit is expected to hit for each further turn that it waits.
const WIND_UP: f64 = 0.7;
/// How far what a unit has done so far counts against what its attack suggests.
const EXPERIENCE: f64 = 0.66;
/// The need for the HP of a unit whose side ends with its leader.
const FOLLOWER: f64 = 0.15;

/// What a player sees in the units of one side.
#[derive(Clone, Copy)]
struct Weights {
    /// For a unit's HP: as a share of all that its side must lose, by its share of the harm that its side does, and flat.
    need: f64,
    harm: f64,
    even: f64,
    /// For its standing at all, by its share of that harm.
    standing: f64,
    /// For a foe's being lined up on it.
    as_target: f64,
}

const ALLIES: Weights = Weights { need: 0.29, harm: 0.12, even: 0.19, standing: 0.76, as_target: 0.7 };
const ENEMIES: Weights = Weights { need: 2.16, harm: 0.18, even: 0.0, standing: 0.25, as_target: 0.48 };
/// For an ally's standing near the row of an enemy that is worth hitting.
const LURE: f64 = 0.36;

/// Where the goal is to survive: how much more the allies count, and how much of the need for an enemy's HP is left.
const SELF_CARE: f64 = 3.0;
const BLOODLUST: f64 = 0.1;

/// The sums over one side.
#[derive(Clone, Copy, Default)]
struct Muster {
    units: f64,
    hp: f64,
    leaders_hp: f64,
    harm: f64,
}

pub struct Style {
    allies: Weights,
    enemies: Weights,
    lure: f64,
    /// Memory for each unit's harm in a turn, and its [`Worth::pace`].
    records: Vec<(f64, f64)>,
}

fn is_to_reckon_with(unit: UnitView) -> bool {
    unit.stands() || unit.presence() == Presence::Waiting
}

/// A unit's harm in a turn, and its hits against what its attack suggests.
fn record_of(unit: UnitView) -> (f64, f64) {
    let (force, period, tally) = (force(unit) as f64, f64::from(unit.period().unwrap_or(1)), unit.tally());
    let expected = force * (1.0 + (period - 1.0) * WIND_UP);
    let hit = (tally.damage as f64 + tally.healing as f64 + expected) / (f64::from(tally.actions) + 1.0);
    (hit / period, (EXPERIENCE * hit + (1.0 - EXPERIENCE) * expected) / force)
}

impl Style {
    pub fn draw(dice: &mut Pcg32) -> Self {
        let mut vary = |usual: f64| {
            let factor = 1.0 + (SPREAD - 1.0) * f64::from(dice.next_u32() % 1001) / 1000.0;
            if dice.next_u32().is_multiple_of(2) { usual * factor } else { usual / factor }
        };
        let [allies, enemies] = [ALLIES, ENEMIES].map(|it| Weights {
            need: vary(it.need),
            harm: vary(it.harm),
            even: vary(it.even),
            standing: vary(it.standing),
            as_target: vary(it.as_target),
        });
        Self { allies, enemies, lure: vary(LURE), records: Vec::new() }
    }

    fn muster(&mut self, battle: &Battle) -> [Muster; 2] {
        let mut sides = [Muster::default(); 2];
        self.records.clear();
        for unit in battle.units() {
            let (harm, pace) = if is_to_reckon_with(unit) { record_of(unit) } else { (0.0, 0.0) };
            self.records.push((harm, pace));
            if is_to_reckon_with(unit) {
                let (side, hp) = (&mut sides[unit.side() as usize], unit.max_hp() as f64);
                (side.units, side.hp, side.harm) = (side.units + 1.0, side.hp + hp, side.harm + harm);
                side.leaders_hp += if unit.is_leader() { hp } else { 0.0 };
            }
        }
        sides
    }

    /// Works out what each unit is worth as the battle stands.
    pub fn appraise(&mut self, battle: &Battle, worths: &mut Worths) {
        let sides = self.muster(battle);
        // For each row, the most that a point of damage is worth there or near it.
        let mut lures = [0.0_f64; 5];
        worths.0.clear();
        for (unit, &(harm, pace)) in battle.units().zip(&self.records) {
            let (side, hp) = (sides[unit.side() as usize], unit.max_hp() as f64);
            let need = match side.leaders_hp {
                0.0 => hp / side.hp.max(hp),
                leaders if unit.is_leader() => hp / leaders,
                _ => FOLLOWER * hp / side.hp.max(hp),
            };
            let weights = if unit.side() == Side::Ally { self.allies } else { self.enemies };
            let harm = harm / side.harm.max(1e-9);
            let need = match (battle.is_survival(), unit.side()) {
                (false, _) => need,
                (true, Side::Ally) => need * SELF_CARE,
                (true, Side::Enemy) => need * BLOODLUST,
            };
            let whole = weights.need * need + weights.harm * harm + weights.even / side.units.max(1.0);
            let standing = weights.standing * harm;
            let as_target = weights.as_target * (whole * unit.hp() as f64 / hp + standing);
            if unit.side() == Side::Enemy && unit.stands() {
                let pull = as_target / unit.hp().max(1) as f64;
                for row in unit.footprint().rows() {
                    (1..)
                        .zip(&mut lures)
                        .for_each(|(at, it)| *it = it.max(pull / (1.0 + 0.6 * f64::from(row.abs_diff(at)))));
                }
            }
            let [hp, standing, as_target] = [whole, standing, as_target].map(|it| (SCALE * it) as i64);
            // An empty slot has an index too.
            worths.0.resize(unit.index().position(), Worth::PLAIN);
            worths.0.push(Worth { hp, standing, as_target, pace: (1000.0 * pace).min(1e9) as i64, rows: [0; 5] });
        }
        for (unit, &(harm, _)) in battle.units().zip(&self.records).filter(|(it, _)| it.side() == Side::Ally) {
            worths.0[unit.index().position()].rows = lures.map(|it| (SCALE * self.lure * it * harm).min(1e5) as i64);
        }
    }
}
