//! Win rates and winning lines, worked out in the background. The window never waits for them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, Weak};

use eframe::egui::Context;
use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::{Cell, Pack, Play, Scenario};
use halfgrid_lab::{Policy, Solution, solve, win_rate};

use crate::document::Document;

pub const BATTLES: u64 = 500;

/// Not the global pool, in which the checks of the next edit would queue behind these.
static POOL: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(|| rayon::ThreadPoolBuilder::new().build().ok());

/// Work stops when its slot is dropped.
type Slot<T> = Arc<Mutex<Option<T>>>;

fn start<T: Send + 'static>(ctx: &Context, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Slot<T> {
    let slot = Slot::default();
    let (weak, ctx): (Weak<_>, _) = (Arc::downgrade(&slot), ctx.clone());
    let job = move || {
        let result = (weak.strong_count() > 0).then(|| work(&|| weak.strong_count() > 0));
        if let Some(mut slot) = weak.upgrade().as_ref().and_then(|slot| slot.lock().ok()) {
            *slot = result;
            ctx.request_repaint();
        }
    };
    if let Some(pool) = &*POOL {
        pool.spawn_fifo(job);
    }
    slot
}

fn read<T: Clone>(slot: &Slot<T>) -> Option<T> {
    slot.lock().ok()?.clone()
}

/// The pack that a preview of an encounter or drill plays, or why there is none.
pub fn pack(workspace: &Workspace, key: Option<&Key>, plays: &[Play]) -> Result<Pack, String> {
    Pack::open(workspace.build(Build::for_play(key, plays)).map_err(|error| error.to_string())?)
        .map_err(|error| error.to_string())
}

/// An encounter, a policy, and a placement that is tried on another cell.
type Question = (Key, Policy, Option<(usize, Cell)>);

#[derive(Default)]
pub struct Odds {
    revision: u64,
    pub policy: Option<Policy>,
    scenario: Option<(Key, Result<Scenario, String>)>,
    rates: HashMap<Question, Slot<Option<f64>>>,
    line: Option<(Key, Slot<Solution>)>,
}

impl Odds {
    pub fn policy(&self) -> Policy {
        self.policy.unwrap_or(Policy::Greedy)
    }

    fn follow(&mut self, document: &Document) {
        if self.revision != document.revision {
            *self = Self { revision: document.revision, policy: self.policy, ..Self::default() };
        }
    }

    pub fn scenario(&mut self, document: &Document, key: &Key) -> &Result<Scenario, String> {
        self.follow(document);
        self.scenario.take_if(|(known, _)| known != key);
        let make =
            || Scenario::new(&pack(&document.workspace, Some(key), &[])?, &key.id).map_err(|error| error.to_string());
        &self.scenario.get_or_insert_with(|| (key.clone(), make())).1
    }

    /// `None` while it is being worked out, and then `Some(None)` if it can't be.
    pub fn rate(
        &mut self,
        ctx: &Context,
        document: &Document,
        key: &Key,
        moved: Option<(usize, Cell)>,
    ) -> Option<Option<f64>> {
        self.follow(document);
        let policy = self.policy();
        let begin = || {
            let workspace = document.workspace.clone();
            let key = key.clone();
            start(ctx, move |wanted| {
                let scenario = Scenario::new(&pack(&workspace, Some(&key), &[]).ok()?, &key.id).ok()?;
                let scenario =
                    moved.map_or(Some(scenario.clone()), |(placement, cell)| scenario.moved(placement, cell))?;
                win_rate(&scenario, policy, if policy == Policy::Search { BATTLES / 10 } else { BATTLES }, wanted)
            })
        };
        read(self.rates.entry((key.clone(), policy, moved)).or_insert_with(begin))
    }

    /// Stops the work for a unit that has been put down.
    pub fn drop_heat(&mut self) {
        self.rates.retain(|(.., moved), _| moved.is_none());
    }

    pub fn seek_line(&mut self, ctx: &Context, document: &Document, key: &Key, seed: u64) {
        let scenario = self.scenario(document, key).clone();
        self.line = scenario
            .ok()
            .map(|scenario| (key.clone(), start(ctx, move |wanted| solve(&scenario, seed, 200_000, wanted))));
    }

    pub fn is_seeking(&self) -> bool {
        self.line.is_some()
    }

    pub fn take_line(&mut self, key: &Key) -> Option<Solution> {
        self.line
            .take_if(|(known, slot)| known != key || read(slot).is_some())
            .filter(|(known, _)| known == key)
            .and_then(|(_, slot)| read(&slot))
    }
}
