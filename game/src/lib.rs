//! The halfgrid runtime. It opens a pack and runs battles and drills, with no files, clock, threads, JSON or GUI.
//!
//! [`Session`] is the place to start: it plays a battle by ids, and saves and resumes it. [`Battle`] is the
//! cheap-to-clone value beneath, for simulations. [`campaign::Run`] takes a party through many battles.

mod adjustment;
mod battle;
mod block;
pub mod campaign;
mod damage;
mod dice;
pub mod drill;
mod error;
mod event;
mod formula;
mod pack;
mod play_log;
mod progress;
mod replay;
mod session;

pub use adjustment::Adjustment;
#[cfg(feature = "simulation")]
pub use battle::Shift;
pub use battle::{
    Battle, Blow, BuffView, BuildView, CardPlay, CardView, DeckView, Forecast, GoalKind, GoalState, GoalView,
    IntentView, LookView, Presence, Scenario, Spread, Tally, TimerView, UnitIndex, UnitView, WaveView, ZoneView,
};
pub use block::BlockView;
pub use error::{Error, Halt, Limit, PartyError, Refusal, RunError};
pub use event::{Event, EventKind, Idling, Origin, Sink, Warning};
pub use halfgrid_schemas::content::{Action, Aim, Bearer, Deck, Member, Outcome, Party, Play, Status, ZoneKind};
pub use halfgrid_schemas::{Arithmetic, Cell, Footprint, Num, PackError, Side, Size, Stat, Table};
pub use pack::{About, Pack, Sprite};
pub use play_log::{LoggedBattle, LoggedRun, PlayLog};
pub use progress::{GoalStatus, Progress, PurchaseError, Spoils, UnlockStatus, Wishes};
pub use replay::Replay;
pub use session::Session;
