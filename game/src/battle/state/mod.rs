//! What a battle is made of, and what can be worked out from that without changing it.

mod changing;
mod fighter;
mod hand;
mod handles;
mod layout;
mod stats;
mod targeting;

pub use changing::{FOREVER, Frame, HeldBuff, State, Task, Work, Zone};
pub use fighter::{ActionSlot, Fighter, Group, Identity, Order, Presence, SlotKind, Tally, UnitIndex, rows_of};
pub use hand::bits;
pub use handles::{Battle, BattleMut, BattleRef, Link, Running};
pub use layout::{KnownHit, Layout, Seat};
pub use stats::LOWERED_BY_IDLING;
