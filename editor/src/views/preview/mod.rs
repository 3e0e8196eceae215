//! The preview: a battle that plays like the game, with its timeline, its log and its result.

mod battle;
mod beats;
mod campaign;
mod card;
mod console;
mod hand;
mod log;
mod offer;
mod result;
mod scene;
mod setting_out;
mod side_by_side;
mod tester;
mod timeline;
mod transport;
mod units;

pub use battle::PreviewView;
pub use side_by_side::SideBySideView;
