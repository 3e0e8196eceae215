//! What people's logs show. Every range counts people, since one person's tries are no sample of others'.

mod campaigns;
mod fights;
mod tester;
mod turning_point;

pub use campaigns::{CampaignPlay, OptionPlay, StagePlay};
pub use fights::{FightPlay, Loss, Taken};
pub use tester::{Aside, Attempt, Defeat, Tester, Verifier};
pub use turning_point::{TurningPoint, turning_point};
