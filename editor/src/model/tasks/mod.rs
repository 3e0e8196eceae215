//! The one way to have a question answered in the background. The window never waits for it.
//!
//! A desktop answers on a thread. A browser has no threads, so a task and its answer can also travel as JSON.

mod cache;
mod task;

pub use cache::Tasks;
pub use task::{Lifetime, Listed, State, Task, carry_out};
