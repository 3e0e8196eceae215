//! An encounter, read and laid out once for any number of battles.

use std::sync::Arc;

use halfgrid_schemas::content::{Action, BattleOption, Outcome, Placed, Play, nfc};
use halfgrid_schemas::{Cell, Footprint, Side, pack};

use super::seating;
use super::state::{Battle, BattleMut, FOREVER, Identity, Layout, Presence, Seat, State, UnitIndex, Zone};
use crate::pack::Excerpt;
use crate::{Error, Pack, Party, Sink};

/// An encounter, read and laid out, from which any number of battles can start.
#[derive(Debug)]
pub struct Scenario {
    pub(super) layout: Arc<Layout>,
    opening: State,
    /// If there are any, each seed takes one of them in turn. `None` is the stand-ins.
    pub(super) parties: Arc<[Option<Party>]>,
}

/// A clone shares nothing that its battles write to, so each thread should have its own.
impl Clone for Scenario {
    fn clone(&self) -> Self {
        Self {
            layout: Arc::new(Layout::clone(&self.layout)),
            opening: self.opening.clone(),
            parties: self.parties.clone(),
        }
    }
}

pub(super) fn footprint(placement: &pack::Placement) -> Footprint {
    Footprint::new(Cell::new(placement.col.into(), placement.row.into()), placement.size.into())
}

impl Layout {
    /// With the curses and scripts that `plays` bring in.
    fn fingerprint(&self, plays: &[Play]) -> String {
        let tables = self.pack.tables();
        let mut excerpt = Excerpt::new(tables);
        let script = |id: &str| tables.each::<pack::ScriptIndex>().find(|(_, it)| it.id == nfc(id)).map(|it| it.0);
        for Play { action, .. } in plays {
            match action {
                Action::Curse { curse } => {
                    _ = excerpt
                        .include(&tables.each::<pack::CurseIndex>().find(|(_, it)| it.id == **curse).map(|it| it.0))
                }
                Action::Script { script: id } => _ = excerpt.include(&script(id)),
                Action::Console { console } => _ = excerpt.include(&script(console)),
                Action::Card { .. } | Action::Deploy { .. } | Action::Interact { .. } | Action::Answer { .. } => {}
            }
        }
        excerpt.fingerprint(std::slice::from_ref(&self.encounter))
    }

    fn placed(&self) -> Vec<Placed> {
        let placed = |(id, it): (&String, &pack::Placement)| Placed {
            id: id.clone(),
            unit: self.pack.tables()[it.unit].id.clone(),
            side: it.side.into(),
            cell: footprint(it).core,
        };
        self.ids.iter().zip(&self.encounter.placements).map(placed).collect()
    }
}

impl Battle {
    /// What a replay keeps of the content: the fingerprint of all that it uses, and who stood where.
    pub(crate) fn content(&self, plays: &[Play]) -> (String, Vec<Placed>) {
        (self.layout.fingerprint(plays), self.layout.placed())
    }

    /// A battle of which nothing but the result is known.
    pub(crate) fn ended(pack: &Pack, encounter: &str, outcome: Outcome, turn: u32) -> Self {
        let empty = pack::Encounter { id: encounter.into(), grid: 3, turn_limit: turn, ..Default::default() };
        let Scenario { layout, opening, .. } = Scenario::lay_out(pack, empty, Vec::new(), Vec::new());
        Self { layout, state: State { outcome: Some(outcome), turn, deploying: false, ..opening } }
    }
}

impl Scenario {
    /// An encounter whose slots `party`, if there is one, fills. Slots that are left over stay empty.
    pub fn new(pack: &Pack, encounter: &str, party: Option<&Party>) -> Result<Self, Error> {
        let mut encounter = pack.encounter(encounter)?;
        let party = party.map(|party| pack.followed(party, |party| pack.follow_party(party)));
        let seats = party.map_or(Ok(Vec::new()), |party| seating::seat(pack, &mut encounter, &party));
        let seats = seats.map_err(|reason| Error::Party { place: encounter.id.clone(), reason })?;
        Ok(Self::lay_out(pack, encounter, seats, Vec::new()))
    }

    /// A short text that is the same for two scenarios if their battles are, whatever else differs in their packs.
    pub fn fingerprint(&self) -> String {
        self.layout.fingerprint(&[])
    }

    pub fn pack(&self) -> &Pack {
        &self.layout.pack
    }

    pub(super) fn lay_out(pack: &Pack, encounter: pack::Encounter, seats: Vec<Seat>, absent: Vec<UnitIndex>) -> Self {
        let mut counts = [0, 0];
        let id = |placement: &pack::Placement| {
            counts[placement.side as usize] += 1;
            placement
                .id
                .clone()
                .unwrap_or_else(|| Side::from(placement.side).default_id(counts[placement.side as usize]))
        };
        let eventful = |it: &pack::Placement| {
            let unit = &pack.tables()[it.unit];
            let traits = pack.opened().traits_of_unit(it.unit);
            it.script.or(unit.script).is_some() || unit.character.is_some() || !traits.triggers.is_empty()
        };
        let mut layout = Layout {
            pack: pack.clone(),
            ids: encounter.placements.iter().map(id).collect(),
            options: encounter.options.iter().map(|&option| BattleOption::from(option)).collect(),
            known_hits: Vec::new(),
            scripted: encounter.on_start.is_some()
                || encounter.deck.is_some()
                || !seats.is_empty()
                || encounter.placements.iter().any(eventful),
            encounter,
            seats,
            absent,
        };
        let zone = |it: &pack::Zone| Zone {
            kind: it.kind.into(),
            side: it.side.into(),
            cell: Cell::new(it.col.into(), it.row.into()),
            amount: it.amount.into(),
            until: FOREVER,
        };
        let mut opening = State {
            cost: pack.tables().rules.cost_start.min(pack.tables().rules.cost_max),
            // A party may leave every slot of the start empty.
            may_have_ended: !layout.seats.is_empty() || !layout.absent.is_empty(),
            deploying: true,
            board: [[[UnitIndex::NOBODY; 5]; 5]; 2],
            zones: layout.encounter.zones.iter().map(zone).collect(),
            ..State::default()
        };
        let silence = &mut ();
        let mut run = BattleMut::new(&layout, &mut opening, silence);
        for it in &layout.encounter.placements {
            let unit = run.create(Identity::Placement, it.unit, it.side.into(), footprint(it));
            let seat = layout.seats.iter().find(|seat| seat.placement == unit);
            if let Some((hp, full_hp)) = seat.and_then(|seat| seat.hp) {
                // A slot that gives more HP fills what it adds, as a buff does.
                let max_hp = run.unit(unit).max_hp;
                let fighter = run.unit_mut(unit);
                fighter.hp = (hp + (max_hp - full_hp).max(0)).min(max_hp);
                fighter.hidden_wounds = (full_hp - hp) - (max_hp - fighter.hp);
            }
            let is_left_empty = it.slot && seat.is_none() && !layout.seats.is_empty();
            match it.wave {
                _ if is_left_empty || layout.absent.contains(&unit) => {}
                0 => run.enter(unit, footprint(it).core),
                _ => run.unit_mut(unit).presence = Presence::Waiting,
            }
        }
        // Worked out here, these are shared by every battle.
        run.order();
        let known_hits = run.work_out_hits();
        drop(run);
        layout.known_hits = known_hits;
        Self { layout: Arc::new(layout), opening, parties: Arc::default() }
    }

    /// For a scenario of stand-ins: its seeds take turns among `parties`. As in a run, the stand-ins fight for one that
    /// does not fit.
    pub fn shared_among(self, parties: Arc<[Option<Party>]>) -> Self {
        Self { parties, ..self }
    }

    /// The one of [`Scenario::shared_among`] that a seed takes.
    pub fn party_at(&self, seed: u64) -> Option<&Party> {
        self.parties[seed.checked_rem(self.parties.len() as u64)? as usize].as_ref()
    }

    #[inline(never)]
    fn seating(&self, party: &Party) -> Option<Self> {
        let Layout { pack, encounter, absent, .. } = &*self.layout;
        let mut encounter = encounter.clone();
        let seats = seating::seat(pack, &mut encounter, party).ok()?;
        Some(Self::lay_out(pack, encounter, seats, absent.clone()))
    }

    /// Starts a battle, and runs what fires before turn 1.
    pub fn start(&self, seed: u64, sink: &mut dyn Sink) -> Battle {
        if let Some(own) = self.party_at(seed).and_then(|party| self.seating(party)) {
            return own.start(seed, sink);
        }
        let mut state = self.opening.clone();
        state.seed_dice(seed);
        if self.layout.scripted {
            BattleMut::new(&self.layout, &mut state, sink).open();
        }
        Battle { layout: Arc::clone(&self.layout), state }
    }
}
