//! Work in the background. The window never waits for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use super::host::Host;
use super::notices::panic_message;

/// Says whether a result is still wanted.
pub type Wanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// Dropping it tells the work to stop.
pub struct Job<T>(Arc<OnceLock<Result<T, String>>>);

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start(host: &dyn Host, work: impl FnOnce(Wanted) -> Result<T, String> + Send + 'static) -> Self {
        let slot = Arc::new(OnceLock::new());
        let weak = Arc::downgrade(&slot);
        host.spawn(Box::new(move || {
            let is_wanted = || weak.strong_count() > 0;
            if !is_wanted() {
                return;
            }
            let result = catch_unwind(AssertUnwindSafe(|| work(&is_wanted)))
                .unwrap_or_else(|panic| Err(format!("halfgrid has a fault ({})", panic_message(&*panic))));
            if let Some(slot) = weak.upgrade() {
                slot.get_or_init(|| result);
            }
        }));
        Self(slot)
    }

    /// `None` until it is done.
    pub fn result(&self) -> Option<&Result<T, String>> {
        self.0.get()
    }
}
