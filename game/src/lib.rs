//! The halfgrid runtime. It opens a pack and runs battles and drills, with no files, clock, threads, JSON or GUI.
//!
//! [`Session`] is the place to start: it plays a battle by ids, and saves and resumes it. [`Battle`] is the
//! cheap-to-clone value beneath, for simulations. [`campaign::Run`] takes a party through many battles.

mod battle;
pub mod campaign;
mod damage;
mod dice;
pub mod drill;
mod error;
mod event;
mod formula;
mod pack;
mod placed;
mod progress;
mod session;

pub use battle::{
    Battle, BlockView, Blow, BuffView, CardPlay, CardView, Forecast, Idling, IntentView, LookView, Presence, Scenario,
    Shift, Spread, Tally, TimerView, UnitView, WaveView, ZoneView,
};
pub use damage::Arithmetic;
pub use error::{Error, Halt, Limit, Misfit, Refusal};
pub use event::{Event, EventKind, Mishap, Origin, Sink};
pub use halfgrid_schemas::content::{Action, Member, Outcome, Party, Play, Status, ZoneKind};
pub use halfgrid_schemas::{Cell, Footprint, Num, PackError, Side, Size, Stat, Table};
pub use pack::{About, Pack, Sprite};
pub use progress::{GoalStatus, Progress, PurchaseError, Spoils, UnlockStatus, Wishes};
pub use session::{Replay, Session};
