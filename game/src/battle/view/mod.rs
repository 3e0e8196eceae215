//! What a host game, an editor or a simulated player can see of a battle.

mod battle;
mod block;
mod build;
mod forecast;
mod goals;
mod json;
mod outlook;
mod unit;

pub use battle::{DeckView, TimerView, ZoneView};
pub use build::BuildView;
pub use forecast::{Forecast, Spread};
pub use goals::{GoalKind, GoalState, GoalView};
pub use outlook::Blow;
pub use unit::{BuffView, IntentView, LookView, UnitView};
