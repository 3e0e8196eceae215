//! A battle's state as the command line and the C interface give it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use super::battle::{DeckView, ZoneView};
use super::build::BuildView;
use super::goals::GoalView;
use super::unit::{BuffView, UnitView};
use crate::battle::state::{Battle, Presence};
use crate::{Num, Outcome, Side, Size, Spoils, Status};

/// One unit of a battle.
#[derive(Serialize, JsonSchema)]
struct UnitState<'a> {
    /// The id of its definition.
    unit: &'a str,
    side: Side,
    presence: Presence,
    hp: i64,
    max_hp: i64,
    shield: i64,
    mp: i64,
    /// The column of its core cell.
    col: i16,
    /// The row of its core cell.
    row: i16,
    size: Size,
    /// The id of its active intent or weapon.
    intent: Option<&'a str>,
    /// The turns until it acts.
    countdown: Option<u32>,
    buffs: Vec<BuffView<'a>>,
    statuses: Vec<Status>,
    /// Its yin-yang gauge. Only a character has this and the next three.
    #[serde(skip_serializing_if = "Option::is_none")]
    gauge: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resonance: Option<Num>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resonating: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    build: Option<BuildView<'a>>,
}

impl<'a> UnitState<'a> {
    fn of(view: UnitView<'a>) -> Self {
        let fighter = view.fighter();
        Self {
            unit: view.about().id(),
            side: fighter.side,
            presence: fighter.presence,
            hp: fighter.hp,
            max_hp: fighter.max_hp,
            shield: fighter.shield,
            mp: fighter.mp,
            col: fighter.at.core.col,
            row: fighter.at.core.row,
            size: fighter.at.size,
            intent: view.intent().map(|intent| intent.id),
            countdown: view.intent().map(|intent| intent.countdown),
            buffs: view.buffs().collect(),
            statuses: view.statuses().collect(),
            gauge: fighter.gauge,
            resonance: fighter.gauge.map(|_| fighter.resonance),
            resonating: fighter.gauge.map(|_| view.resonates()),
            build: view.build(),
        }
    }
}

/// A battle as it stands.
#[derive(Serialize, JsonSchema)]
struct BattleState<'a> {
    /// There is none while the battle goes on.
    outcome: Option<Outcome>,
    /// The last turn played.
    turn: u32,
    /// What the player has to pay for cards.
    cost: u32,
    /// The scripts' variables.
    vars: BTreeMap<&'a str, i64>,
    /// By their ids in the battle, such as `a1`.
    units: BTreeMap<String, UnitState<'a>>,
    zones: Vec<ZoneView>,
    spoils: Spoils,
    /// There are none in a fight that asks only to beat every enemy.
    goals: Vec<GoalView>,
    /// The ids of the cards in the hand.
    hand: Vec<&'a str>,
    /// There is none if the hand is fixed.
    deck: Option<DeckView<'a>>,
}

impl Serialize for UnitView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        UnitState::of(*self).serialize(serializer)
    }
}

/// The state that `halfgrid play --format json` prints, without the events.
impl Serialize for Battle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let state = BattleState {
            outcome: self.outcome(),
            turn: self.turn(),
            cost: self.cost(),
            vars: self.variables(),
            units: self.units().map(|unit| (unit.id(), UnitState::of(unit))).collect(),
            zones: self.zones().collect(),
            spoils: self.spoils(),
            goals: self.goals(),
            hand: self.hand().map(|card| card.about.id()).collect(),
            deck: self.deck(),
        };
        state.serialize(serializer)
    }
}

impl JsonSchema for Battle {
    fn schema_name() -> Cow<'static, str> {
        BattleState::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BattleState::json_schema(generator)
    }
}
