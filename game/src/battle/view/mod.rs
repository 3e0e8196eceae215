//! What a host game, an editor or a simulated player can see of a battle.

mod battle;
mod block;
mod forecast;
mod json;
mod outlook;
mod unit;

pub use battle::{TimerView, ZoneView};
pub use forecast::{Forecast, Spread};
pub use outlook::Blow;
pub use unit::{BuffView, IntentView, LookView, UnitView};
