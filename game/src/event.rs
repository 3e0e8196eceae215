//! What happens in a battle, as the host game hears of it. Units are named by their placement ids.

use std::collections::BTreeMap;
use std::fmt;

use halfgrid_schemas::content::{Outcome, Status, ZoneKind};
use halfgrid_schemas::{Arithmetic, Cell, Num, Side};
use schemars::JsonSchema;
use serde::Serialize;

use crate::BlockView;

/// Where events go. `Vec<Event>` keeps them; with `()` they are never even built.
pub trait Sink {
    fn emit(&mut self, event: Event);

    /// Told of each script block that is about to run, for tools that look for those that never do.
    fn block_fired(&mut self, _: BlockView) {}

    /// Whether events are wanted at all.
    fn listens(&self) -> bool {
        true
    }
}

impl Sink for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}

impl Sink for () {
    fn emit(&mut self, _: Event) {}

    fn listens(&self) -> bool {
        false
    }
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Event {
    /// The turn under way or last finished; 0 before the first.
    pub turn: u32,
    #[serde(flatten)]
    pub kind: EventKind,
    /// The script line that caused it, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// For speech: by language, what each of its texts is in that language. [`Event::translate`] applies one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: Translations,
}

pub(crate) type Translations = BTreeMap<String, BTreeMap<String, String>>;

/// A line of a script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Origin {
    /// The definition, as `table/id`.
    pub source: String,
    /// From 1.
    pub line: u32,
}

/// What happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    TurnStarted,
    CardPlayed {
        card: String,
        unit: String,
    },
    /// In place of `CardPlayed`, for a card that is aimed at a cell.
    CardAimed {
        card: String,
        side: Side,
        cell: Cell,
    },
    CardDrawn {
        card: String,
    },
    /// A card was to be drawn from an empty pile, and the discards have become the pile.
    Reshuffled,
    CostChanged {
        cost: u32,
    },
    Acted {
        unit: String,
        skill: String,
    },
    Idled {
        unit: String,
        reason: Idling,
    },
    /// It has idled long enough to lose `atk` and `def`.
    Weakened {
        unit: String,
    },
    Moved {
        unit: String,
        from: Cell,
        to: Cell,
    },
    Hit {
        attacker: String,
        unit: String,
        damage: i64,
        /// The part of `damage` that the shield took.
        absorbed: i64,
        hp: i64,
        arithmetic: Box<Arithmetic>,
        flinch: bool,
        effect: Option<String>,
    },
    Dodged {
        attacker: String,
        unit: String,
    },
    /// A hit came to nothing `by` a passive, a status or `swallow_dmg`.
    Cancelled {
        attacker: String,
        unit: String,
        by: &'static str,
    },
    Burned {
        unit: String,
        damage: i64,
        hp: i64,
    },
    Healed {
        unit: String,
        amount: i64,
        hp: i64,
    },
    Shielded {
        unit: String,
        amount: i64,
        shield: i64,
    },
    ManaChanged {
        unit: String,
        mp: i64,
    },
    BuffGained {
        unit: String,
        buff: String,
        stacks: u32,
    },
    BuffLost {
        unit: String,
        buff: String,
    },
    StatusGained {
        unit: String,
        status: Status,
    },
    StatusLost {
        unit: String,
        status: Status,
    },
    IntentSwitched {
        unit: String,
        intent: String,
    },
    Spawned {
        unit: String,
        definition: String,
        side: Side,
        cell: Cell,
    },
    /// It would have fallen, and `stop` left it standing.
    Survived {
        unit: String,
        hp: i64,
    },
    Fell {
        unit: String,
    },
    Captured {
        unit: String,
    },
    Retreated {
        side: Side,
    },
    ZoneLaid {
        zone: ZoneKind,
        side: Side,
        cell: Cell,
    },
    RowCollapsed {
        row: i16,
    },
    RowFortified {
        row: i16,
    },
    GaugeMoved {
        unit: String,
        gauge: u8,
    },
    Resonating {
        unit: String,
        until: u32,
    },
    /// A `polymorph` or `name_prefix` attribute came on or went off, with its condition's arguments.
    LookChanged {
        unit: String,
        attribute: String,
        on: bool,
        arguments: Vec<String>,
    },
    Bubble {
        unit: String,
        text: String,
    },
    Bark {
        unit: String,
        text: String,
    },
    Dialogue {
        speaker: String,
        lines: Vec<String>,
    },
    VariableSet {
        name: String,
        value: i64,
        label: Option<String>,
    },
    TimerSet {
        name: String,
        due: u32,
    },
    Paused,
    Resumed,
    /// A command or skill op that the host game declared.
    HostCommand {
        command: String,
        caster: String,
        arguments: Vec<String>,
    },
    /// A query that the host game declared was read.
    HostQuery {
        query: String,
        value: Num,
    },
    Warning {
        /// In English.
        message: &'static str,
        #[serde(flatten)]
        warning: Warning,
    },
    Ended {
        outcome: Outcome,
    },
    /// A [`EventKind::Spawned`] follows for each of its units, once there is room for it.
    WaveArrived {
        wave: u8,
    },
    /// The events of the reaction's steps follow. `source` is its relic, buff or passive, as `table/id`.
    Reacted {
        unit: String,
        source: String,
    },
    /// The events of the phase's steps follow.
    PhaseEntered {
        unit: String,
        hp_percent: Num,
    },
}

/// Why a unit idles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Idling {
    #[error("its condition does not hold")]
    Condition,
    #[error("no target is in range")]
    NoTarget,
    #[error("it is calm")]
    Calm,
    #[error("it is afraid")]
    Fear,
}

/// Something that a script or step asked for and that could not be done.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Warning {
    /// A division by 0, or a power with no real result, gave 0.
    Undefined,
    /// `definition` is the id of the unit that did not come.
    SpawnBlocked {
        definition: String,
        side: Side,
        cell: Cell,
    },
    NoRoomToSummon {
        definition: String,
        side: Side,
    },
}

impl From<Warning> for EventKind {
    fn from(warning: Warning) -> Self {
        let message = match warning {
            Warning::Undefined => "a division by 0, or a power with no real result, gave 0",
            Warning::SpawnBlocked { .. } => {
                "SPAWN did nothing: the cells are taken or off the grid, or the grid forbids the size"
            }
            Warning::NoRoomToSummon { .. } => "there is no room for a summoned unit",
        };
        Self::Warning { message, warning }
    }
}

impl Event {
    /// Puts what is said into `language`. A line that has no translation stays as it was written.
    pub fn translate(&mut self, language: &str) {
        let languages = halfgrid_schemas::content::wider_languages(language);
        let words = Vec::from_iter(languages.filter_map(|it| self.translations.get(it)));
        if words.is_empty() {
            return;
        }
        let texts = match &mut self.kind {
            EventKind::Bubble { text, .. } | EventKind::Bark { text, .. } => vec![text],
            EventKind::Dialogue { speaker, lines } => lines.iter_mut().chain([speaker]).collect(),
            _ => Vec::new(),
        };
        for text in texts {
            if let Some(translated) = words.iter().find_map(|it| it.get(text)) {
                text.clone_from(translated);
            }
        }
        self.translations.clear();
    }

    /// A sentence about the event. `name` gives what to call the unit with a placement id.
    pub fn tell(&self, name: &dyn Fn(&str) -> String) -> String {
        use EventKind::*;
        match &self.kind {
            TurnStarted => format!("Turn {}", self.turn),
            CardPlayed { card, unit } => format!("Card {card} is played on {}", name(unit)),
            CardAimed { card, side, cell } => format!("Card {card} is aimed at the {side} grid at {cell}"),
            CardDrawn { card } => format!("Card {card} is drawn"),
            Reshuffled => "The discards are shuffled into the pile".into(),
            Reacted { unit, source } => format!("{} sets off {source}", name(unit)),
            CostChanged { cost } => format!("Cost is now {cost}"),
            Acted { unit, skill } => format!("{} uses {skill}", name(unit)),
            Idled { unit, reason } => format!("{} idles: {reason}", name(unit)),
            Weakened { unit } => format!("{} is weakened by idling", name(unit)),
            Moved { unit, to, .. } => format!("{} moves to {to}", name(unit)),
            Hit { attacker, unit, damage, absorbed, hp, arithmetic, .. } => {
                let verb = if arithmetic.crit.is_some() { "crits" } else { "hits" };
                let blocked = if arithmetic.block.is_some() { ", blocked" } else { "" };
                let shield = if *absorbed > 0 { format!(", {absorbed} on the shield") } else { String::new() };
                format!("{} {verb} {} for {damage}{blocked}{shield} ({hp} HP left)", name(attacker), name(unit))
            }
            Dodged { attacker, unit } => format!("{} dodges {}", name(unit), name(attacker)),
            Cancelled { attacker, unit, by } => {
                format!("The hit of {} on {} is cancelled by {by}", name(attacker), name(unit))
            }
            Burned { unit, damage, hp } => format!("{} burns for {damage} ({hp} HP left)", name(unit)),
            Healed { unit, amount, hp } => format!("{} heals {amount} ({hp} HP)", name(unit)),
            Shielded { unit, amount, shield } => format!("{} gains {amount} shield ({shield} in all)", name(unit)),
            ManaChanged { unit, mp } => format!("{} has {mp} mana", name(unit)),
            BuffGained { unit, buff, stacks: 1 } => format!("{} gains {buff}", name(unit)),
            BuffGained { unit, buff, stacks } => format!("{} has {stacks} stacks of {buff}", name(unit)),
            BuffLost { unit, buff } => format!("{} loses {buff}", name(unit)),
            StatusGained { unit, status } => format!("{} is under {status}", name(unit)),
            StatusLost { unit, status } => format!("{} is free of {status}", name(unit)),
            IntentSwitched { unit, intent } => format!("{} switches to {intent}", name(unit)),
            Spawned { unit, cell, .. } => format!("{} joins at {cell}", name(unit)),
            Survived { unit, hp } => format!("{} stays standing with {hp} HP", name(unit)),
            Fell { unit } => format!("{} falls", name(unit)),
            Captured { unit } => format!("{} is captured", name(unit)),
            Retreated { side } => format!("The {side} side retreats"),
            ZoneLaid { zone, side, cell } => format!("A {zone} zone is laid on the {side} grid at {cell}"),
            RowCollapsed { row } => format!("Row {row} collapses"),
            RowFortified { row } => format!("Row {row} is fortified"),
            GaugeMoved { unit, gauge } => format!("The gauge of {} is at {gauge}", name(unit)),
            Resonating { unit, until } => format!("{} resonates until the end of turn {until}", name(unit)),
            LookChanged { unit, attribute, on: true, .. } => format!("{} takes on the look {attribute}", name(unit)),
            LookChanged { unit, attribute, .. } => format!("{} drops the look {attribute}", name(unit)),
            Bubble { unit, text } => format!("{} says: {text}", name(unit)),
            Bark { unit, text } => format!("{} shouts: {text}", name(unit)),
            Dialogue { speaker, lines } => format!("{}: {}", name(speaker), lines.join(" / ")),
            VariableSet { name, value, label } => format!("{} = {value}", label.as_ref().unwrap_or(name)),
            TimerSet { name, due } => format!("Timer {name} is set for the end of turn {due}"),
            WaveArrived { wave } => format!("Wave {wave} arrives"),
            PhaseEntered { unit, hp_percent } => format!("{} enters its phase at {hp_percent}% HP", name(unit)),
            Paused => "Units are paused".into(),
            Resumed => "Units go on".into(),
            HostCommand { command, arguments, .. } => format!("For the host: {command}({})", arguments.join(", ")),
            HostQuery { query, value } => format!("From the host: {query} = {value}"),
            Warning { message, .. } => format!("Warning: {message}"),
            Ended { outcome } => {
                format!("The battle ends in {}", if *outcome == Outcome::Draw { "a draw" } else { outcome.word() })
            }
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.tell(&str::to_owned))
    }
}
