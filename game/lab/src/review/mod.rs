//! Says why a fight is as it is. A finding is made only if it stands clear of sampling error, and comes with a replay.

mod builds;
mod characters;
mod fight;
mod finding;
mod losses;
pub mod people;
pub mod playtest;
mod rates;
mod stages;
mod unneeded;
mod waiting;
mod watch;

pub use builds::{Builds, Pairing, Piece, Upgrade, builds};
pub use characters::{Standing, Strength, Swap, standings};
pub use fight::{Review, review, review_among};
pub use finding::{Finding, Found, Named};
pub use losses::HpByTurn;
pub use rates::{Rates, Verdict, rates};
pub use stages::{CampaignReview, Outlier, review_campaign};
