//! Placements that arrive after the start.

use halfgrid_schemas::Side;

use crate::EventKind;
use crate::battle::state::{Battle, BattleMut, BattleRef, Fighter, Presence, UnitIndex};

/// A wave that has not come yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveView {
    /// From 1, as [`UnitView::wave`](crate::UnitView::wave) gives it.
    pub wave: u8,
    /// The turn for which it comes even if enemies still stand.
    pub turn: Option<u32>,
}

impl BattleRef<'_> {
    pub fn wave(self, unit: UnitIndex) -> u8 {
        self.placement(unit).map_or(0, |it| it.wave)
    }

    fn has_come(self, wave: u8) -> bool {
        self.state.waves & 1 << wave != 0
    }

    fn waiting(self) -> impl Iterator<Item = UnitIndex> {
        UnitIndex::first(self.layout.ids.len()).filter(move |&unit| self.unit(unit).presence == Presence::Waiting)
    }

    fn coming_waves(self) -> impl Iterator<Item = WaveView> {
        let turns = (1..).zip(self.layout.encounter.wave_turns.iter().flatten());
        let coming =
            turns.filter(move |&(wave, _)| !self.has_come(wave) && self.waiting().any(|it| self.wave(it) == wave));
        coming.map(|(wave, &turn)| WaveView { wave, turn: (turn > 0).then_some(turn) })
    }
}

impl Battle {
    /// The waves that have not come yet, in order.
    pub fn coming_waves(&self) -> impl Iterator<Item = WaveView> {
        self.read().coming_waves()
    }
}

impl BattleMut<'_> {
    pub fn call_wave(&mut self, wave: u8) {
        self.state.waves |= 1 << wave;
        self.emit(|_| EventKind::WaveArrived { wave });
    }

    /// At a turn's end, so that the player sees them before playing cards for the next.
    pub fn bring_due_waves(&mut self) {
        let next_turn = self.state.turn + 1;
        for due in Vec::from_iter(self.read().coming_waves().filter(|it| it.turn.is_some_and(|turn| turn <= next_turn)))
        {
            self.call_wave(due.wave);
        }
        self.admit_waiting();
        self.end_if_decided();
    }

    /// Brings waves until an enemy stands, or none is left to come.
    pub fn refill_field(&mut self) {
        while self.state.halt.is_none() && self.state.side(Side::Enemy).next().is_none() {
            let field = self.read();
            let Some(wave) =
                field.waiting().filter(|&it| field.unit(it).side == Side::Enemy).map(|it| field.wave(it)).min()
            else {
                return;
            };
            for earlier in Vec::from_iter(field.coming_waves().filter(|it| it.wave <= wave)) {
                self.call_wave(earlier.wave);
            }
            if !self.admit_waiting() {
                return;
            }
        }
    }

    /// Puts down the units whose wave has come, and says whether there was any with room.
    pub fn admit_waiting(&mut self) -> bool {
        let field = self.read();
        let due = Vec::from_iter(field.waiting().filter(|&unit| field.has_come(field.wave(unit))));
        // Those whose own cells are free go first, so that nobody who has to stand elsewhere takes them.
        let (free, displaced): (Vec<UnitIndex>, Vec<UnitIndex>) =
            due.into_iter().partition(|&unit| field.room_for(unit, field.unit(unit).at.core).is_ok());
        let arrived = Vec::from_iter(free.into_iter().chain(displaced).filter(|&unit| self.admit(unit)));
        for &unit in &arrived {
            for curse in self.state.extra_list(|extras| &extras.curses).to_vec() {
                self.lay_curse(curse, unit);
            }
        }
        self.fire_arrivals(&arrived);
        !arrived.is_empty()
    }

    fn admit(&mut self, unit: UnitIndex) -> bool {
        let Fighter { side, at, .. } = *self.unit(unit);
        let field = self.read();
        let Some(core) = field.nearest(side, at.core, |core| field.room_for(unit, core).is_ok()) else { return false };
        self.enter(unit, core);
        self.announce(unit);
        true
    }
}
