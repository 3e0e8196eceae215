//! Why a battle can't start, a play is refused, or a script is stopped.

use halfgrid_schemas::content::Bearer;
use halfgrid_schemas::{Cell, PackError};

/// Why a battle can't start or go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("the pack has no encounter `{0}`")]
    NoEncounter(String),
    #[error("the pack has no drill `{0}`")]
    NoDrill(String),
    #[error("the play before turn {turn} is refused: {reason}")]
    Refused { turn: u32, reason: Refusal },
    #[error(transparent)]
    Halted(#[from] Halt),
    #[error("the save is in format {0}, which this version of halfgrid does not read")]
    NewerSave(u32),
    /// The save's plays would go to another unit than they were made for.
    #[error(
        "the encounter's placements have been reordered since this was saved: `{id}` was the `{unit}` that is now `{now}`"
    )]
    Reordered { id: String, unit: String, now: String },
    #[error("the party does not fit `{place}`: {reason}")]
    Party {
        /// The id of the encounter or campaign.
        place: String,
        reason: PartyError,
    },
    #[error("the pack has no campaign `{0}`")]
    NoCampaign(String),
    #[error(transparent)]
    Campaign(#[from] RunError),
}

/// Why a run can't do what it was asked to. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error("`{0}` is not one of this campaign's curses")]
    NoCurse(String),
    #[error("the curse `{0}` is still locked")]
    LockedCurse(String),
    #[error("the curse `{0}` is taken twice")]
    CurseTwice(String),
    #[error("curses are taken at the start of a run, not in one of its fights")]
    LateCurse,
    #[error("`{0}` is not a fight that is next")]
    NotOffered(String),
    #[error("`{0}` is not an offer that is next")]
    NotOnTheWay(String),
    #[error("no offer is open")]
    NoOffer,
    #[error("`{0}` is not among the options")]
    NoOption(String),
    #[error("`{option}` can't be taken: {reason}")]
    Closed { option: String, reason: Closed },
    #[error("`{option}` is for one of: {}", members.join(", "))]
    WhichMember { option: String, members: Vec<String> },
    #[error("`{0}` is for the whole party, and no member is picked for it")]
    NoMemberPicked(String),
    #[error("an event can't be left while one of its options can be taken")]
    MustChoose,
    #[error("a rest is not next")]
    NoRest,
    #[error("no battle is under way")]
    NoBattle,
    #[error("the battle is not over")]
    NotOver,
}

/// Why an option can't be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Closed {
    #[error("it has been taken")]
    Taken,
    #[error("the run lacks what it requires")]
    Unmet,
    #[error("the party has all of it already, or no room for it")]
    NoUse,
    #[error("the player can't pay for it")]
    TooCostly,
}

/// Why a party can't enter an encounter or a campaign.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PartyError {
    #[error("it has no characters")]
    Empty,
    #[error("no placement there is a slot")]
    NoSlots,
    #[error("it has {members} characters, and there is room for {room}")]
    TooMany { members: usize, room: usize },
    #[error("`{0}` is in it twice")]
    Twice(String),
    #[error("there is no {what} `{id}`")]
    Unknown { what: &'static str, id: String },
    #[error("`{0}` is a unit, and only characters can be in a party")]
    NoCharacter(String),
    #[error("`{0}` is still locked")]
    Locked(String),
    #[error("`{0}` can't take another weapon: only a character with the passive `any_weapon` can")]
    Weapon(String),
    #[error("`{id}` has no level {level}: its highest is {most}")]
    Level { id: String, level: u8, most: usize },
    #[error("`{character}` has a level for a {what}, and no {what}")]
    LevelOfNothing { character: String, what: &'static str },
    #[error("the item `{0}` is not a relic")]
    NoRelic(String),
    #[error("the relic `{id}` is carried by {}", if *bearer == Bearer::Party { "the whole party" } else { "one member" })]
    Bearer { id: String, bearer: Bearer },
    #[error("it has more than 64 relics in one list")]
    TooManyRelics,
    #[error("`{character}` can have from 1 to {most} HP, not {hp}")]
    Hp { character: String, hp: u32, most: i64 },
    #[error("no free slot has a size that `{0}` can stand at")]
    Size(String),
    #[error("its cards would make a hand of {0}, and 64 is the most")]
    TooManyCards(usize),
}

/// Why a play changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the battle is over")]
    Over,
    #[error("`{0}` is not in the hand")]
    NotInHand(String),
    #[error("`{0}` has been played this turn")]
    AlreadyPlayed(String),
    #[error("`{card}` costs {cost}, and the player has {have}")]
    TooCostly { card: String, cost: u32, have: u32 },
    #[error("no unit in this battle is called `{0}`")]
    NoUnit(String),
    #[error("`{0}` is not an ally")]
    NotAlly(String),
    #[error("`{0}` is not an enemy")]
    NotEnemy(String),
    #[error("`{0}` is hidden")]
    Hidden(String),
    #[error("this card needs a `unit` to be played on")]
    NeedsUnit,
    #[error("this card needs a `cell` of the grid to aim at")]
    NeedsAim,
    #[error("nobody stands on {0}")]
    NobodyThere(Cell),
    #[error("`{0}` is no longer standing")]
    Fallen(String),
    #[error("`{0}` has not arrived yet")]
    NotArrived(String),
    #[error("`{0}` is stunned and can't move")]
    Stunned(String),
    #[error("`{0}` is rooted and can't move")]
    Rooted(String),
    #[error("`{0}` would leave its grid")]
    OffGrid(String),
    #[error("`{0}` is in the way")]
    Blocked(String),
    #[error("this card can't take `{unit}` to {cell}")]
    OutOfReach { unit: String, cell: Cell },
    #[error("`{0}` already stands in a row with the most enemies")]
    NothingToChase(String),
    #[error("this card needs a `cell` to move to")]
    NeedsCell,
    #[error("this card needs another ally in `with`")]
    NeedsPartner,
    #[error("this card has no use for `{0}`")]
    Needless(&'static str),
    #[error("`{0}` and `{1}` differ in size")]
    SizesDiffer(String, String),
    #[error("this can only be done before turn 1, and before any card")]
    TooLate,
    #[error("this encounter has no `deploy_cols`")]
    NoDeployment,
    #[error("`{0}` must stand within the encounter's `deploy_cols` before and after")]
    OutsideDeployment(String),
    #[error("`{0}` has no `interactive` block")]
    NotInteractive(String),
    #[error("the curse `{0}` is already taken")]
    AlreadyCursed(String),
    #[error("the pack has no {what} `{id}`")]
    Unknown { what: &'static str, id: String },
}

/// A script went past a limit, and the battle has stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the battle stopped in turn {turn}: {limit}. The chain: {}", chain.join(" > "))]
pub struct Halt {
    pub turn: u32,
    /// Which limit, in English.
    pub limit: &'static str,
    pub code: Limit,
    /// The definitions that were running, outermost first.
    pub chain: Vec<String>,
}

/// A limit that stops a runaway script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    StepsInTurn,
    /// Without it, a long battle could send more events than a host has memory for.
    StepsInBattle,
    TriggerDepth,
    CallDepth,
    QueryDepth,
    /// Timers and delayed lines.
    Waiting,
}

impl Limit {
    /// The most that is allowed.
    #[inline]
    pub const fn most(self) -> usize {
        match self {
            Self::StepsInTurn => 100_000,
            Self::StepsInBattle => 3_000_000,
            Self::TriggerDepth => 16,
            Self::CallDepth | Self::QueryDepth => 64,
            Self::Waiting => 1000,
        }
    }

    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Self::StepsInTurn => "a turn ran more than 100,000 script steps",
            Self::StepsInBattle => "the battle ran more than 3,000,000 script steps",
            Self::TriggerDepth => "triggers nest more than 16 deep",
            Self::CallDepth => "scripts start each other more than 64 deep",
            Self::QueryDepth => "queries nest more than 64 deep",
            Self::Waiting => "more than 1,000 timers and delayed lines are waiting",
        }
    }
}
