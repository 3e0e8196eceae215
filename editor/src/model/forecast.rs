//! What can be read off a battle as it stands. All of it is the runtime's word.

use std::collections::BTreeMap;

use halfgrid_game::{Battle, Blow, Idling, UnitIndex, UnitView};
use halfgrid_schemas::content::{Effect, ZoneKind};

/// How many turns ahead a threat is counted.
pub const THREAT_TURNS: u32 = 3;

/// What kind of thing an action is, which decides its icon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Attack,
    Heal,
    Shield,
    Buff,
    Move,
    Swap,
    Summon,
    Capture,
    Zone(ZoneKind),
    Say,
    Other,
}

impl Deed {
    pub fn of(effect: &Effect) -> Self {
        match effect {
            Effect::Damage { .. } => Self::Attack,
            Effect::Heal { .. } => Self::Heal,
            Effect::Shield { .. } => Self::Shield,
            Effect::Buff { .. } => Self::Buff,
            Effect::Move { .. } | Effect::Push { .. } => Self::Move,
            Effect::Swap { .. } => Self::Swap,
            Effect::Summon { .. } => Self::Summon,
            Effect::Capture { .. } => Self::Capture,
            Effect::Zone { kind, .. } => Self::Zone(*kind),
            Effect::Say { .. } => Self::Say,
            _ => Self::Other,
        }
    }
}

/// What one unit will do when its count runs out, if nothing moves before that.
pub struct Intention {
    pub countdown: u32,
    /// `None` if it has another intent after this one.
    period: Option<u32>,
    pub idles: Option<Idling>,
    pub targets: Vec<UnitIndex>,
    /// The rows that it reaches.
    pub rows: Vec<i16>,
    pub blows: Vec<Blow>,
}

impl Intention {
    fn of(battle: &Battle, unit: UnitView) -> Option<Self> {
        let (intent, forecast) = (unit.intent()?, battle.forecast(unit.index())?);
        Some(Self {
            countdown: intent.countdown,
            period: intent.repeats.then_some(intent.period),
            idles: forecast.idles,
            targets: forecast.targets,
            rows: battle.reach(unit.index()),
            blows: battle.blows(unit.index()),
        })
    }

    /// The most that it does to one unit: its damage, or else its healing or shield.
    pub fn amount(&self) -> Option<f64> {
        let most = |of: fn(&Blow) -> f64| self.blows.iter().map(of).reduce(f64::max).filter(|&amount| amount > 0.0);
        most(|blow| blow.damage).or_else(|| most(|blow| blow.aid))
    }

    fn actions_within(&self, turns: u32) -> u32 {
        turns
            .checked_sub(self.countdown)
            .map_or(0, |after_first| 1 + self.period.map_or(0, |period| after_first / period.max(1)))
    }
}

pub struct Forecasts {
    intentions: BTreeMap<UnitIndex, Intention>,
    /// The units that will act, the soonest first.
    pub order: Vec<UnitIndex>,
}

impl Forecasts {
    pub fn of(battle: &Battle) -> Self {
        let foresee = |unit: UnitView| Some((unit.index(), Intention::of(battle, unit).filter(|_| !battle.is_over())?));
        let mut reading = Self { intentions: battle.units().filter_map(foresee).collect(), order: Vec::new() };
        let mut order = Vec::from_iter(battle.order().into_iter().filter(|&unit| reading.intention(unit).is_some()));
        order.sort_by_key(|&unit| reading.intention(unit).map(|it| it.countdown));
        reading.order = order;
        reading
    }

    pub fn intention(&self, unit: UnitIndex) -> Option<&Intention> {
        self.intentions.get(&unit)
    }

    /// The damage that is coming to a unit in the next [`THREAT_TURNS`].
    pub fn threat_to(&self, unit: UnitIndex) -> f64 {
        let from = |it: &Intention| {
            let each: f64 = it.blows.iter().filter(|blow| blow.unit == unit).map(|blow| blow.damage).sum();
            each * f64::from(it.actions_within(THREAT_TURNS))
        };
        self.intentions.values().map(from).sum()
    }
}
