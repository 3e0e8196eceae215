//! Ticks that take no memory from the allocator, for a game's main loop.

use super::names::Names;
use super::{Drill, DrillEvent, Happening, Input};

/// A drill with room for the events of one tick, which the next tick uses again.
#[derive(Debug)]
pub struct Ticker {
    drill: Drill,
    events: Vec<DrillEvent>,
    names: Names,
}

impl Ticker {
    pub fn new(drill: Drill) -> Self {
        let definition = drill.definition();
        let names = definition.enemies.iter().flat_map(|foe| foe.parts.iter().chain([&foe.id]));
        // Every attack may signal and land, and every enemy be struck several times over. A tick with more grows it.
        let most_events = 64 + 8 * definition.enemies.len() + 2 * definition.attacks.len();
        let names = Names::with_room(most_events, names.map(String::len).max().unwrap_or(0));
        Self { drill, events: Vec::with_capacity(most_events), names }
    }

    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    /// Those of the last tick.
    pub fn events(&self) -> &[DrillEvent] {
        &self.events
    }

    /// Like [`Drill::tick`].
    pub fn tick(&mut self, inputs: &[Input]) -> bool {
        for event in self.events.drain(..) {
            match event.what {
                Happening::Exposed { enemy, part, .. } => {
                    [enemy, part].into_iter().for_each(|it| self.names.take_back(it))
                }
                Happening::Signal { enemy, .. }
                | Happening::Struck { enemy, .. }
                | Happening::Killed { enemy }
                | Happening::Camera { enemy }
                | Happening::OrbLost { enemy, .. }
                | Happening::Groggy { enemy, .. }
                | Happening::ArmorStripped { enemy, .. } => self.names.take_back(enemy),
                _ => {}
            }
        }
        self.drill.tick_with(inputs, &mut self.events, &self.names)
    }
}
