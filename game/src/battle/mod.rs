//! A half-grid battle. Each folder imports only those that are declared before it.

mod state;

mod effects;

mod turn;

mod plays;

mod view;

pub(crate) mod build;
mod scenario;
pub(crate) mod seating;

#[cfg(feature = "simulation")]
mod simulation;

pub use plays::{CardPlay, CardView};
pub use scenario::Scenario;
#[cfg(feature = "simulation")]
pub use simulation::Shift;
pub use state::{Battle, Presence, Tally, UnitIndex};
pub use turn::WaveView;
pub use view::{
    Blow, BuffView, BuildView, DeckView, Forecast, GoalKind, GoalState, GoalView, IntentView, LookView, Spread,
    TimerView, UnitView, ZoneView,
};
