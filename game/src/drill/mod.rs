//! Charge combat: a drill, stepped one frame at a time at 60 frames a second.

mod arena;
mod attacks;
mod charge;
mod event;
mod motion;
mod names;
mod offence;
mod sweep;
mod ticker;

use halfgrid_schemas::{Num, Stat, pack};

pub use arena::{Arena, Blaster, Charge, Drift, Enemy, Hero, Point};
pub use event::{Defence, DrillEvent, Happening, Interruption, Source};
pub use halfgrid_schemas::content::{AttackKind, Branch, Input, TimedInput};
pub use sweep::{SweepCell, SweepRow};
pub use ticker::Ticker;

use crate::{Error, Pack, dice::Dice};
use names::Names;

/// Frames in a second.
pub const FRAME_RATE: u32 = 60;

/// A drill in progress. A pack, a drill, a seed and the inputs decide all of it.
#[derive(Clone, Debug)]
pub struct Drill {
    pack: Pack,
    index: usize,
    state: Arena,
}

/// One attack of a drill's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackView {
    /// The frame of its impact.
    pub frame: u32,
    /// A position in [`Arena::enemies`].
    pub enemy: usize,
    pub kind: AttackKind,
    pub signal: Option<Branch>,
    /// In metres.
    pub reach: Num,
}

impl Drill {
    pub fn start(pack: &Pack, id: &str, seed: u64) -> Result<Self, Error> {
        let tables = pack.tables();
        let id = halfgrid_schemas::content::nfc(id);
        let index = tables
            .drills
            .iter()
            .position(|drill| drill.id == pack.current_id(crate::Table::Drills, &id))
            .ok_or_else(|| Error::NoDrill(id.into()))?;
        let drill = &tables.drills[index];
        let hp = |unit: pack::UnitDefinitionIndex| Num::from(tables[unit].stats[Stat::Hp as usize]).round().max(1);
        let hero = Hero {
            hp: hp(drill.hero),
            max_hp: hp(drill.hero),
            at: drill.hero_at.into(),
            facing: Point { x: 1.0, y: 0.0 },
            locked_on: false,
            ammo: drill.ammo,
            charge: None,
            drift: None,
            blaster: None,
            moving: None,
            airborne_until: 0,
            dodging_until: 0,
            countering_until: 0,
            skill_ready: 0,
        };
        let enemy = |foe: &pack::Foe| Enemy {
            id: foe.id.clone(),
            hp: hp(foe.unit),
            max_hp: hp(foe.unit),
            at: foe.at.into(),
            armor: foe.armor.into(),
            orbs: foe.orbs,
            groggy_until: 0,
            exposed: None,
            scanned: 0,
        };
        let enemies = drill.enemies.iter().map(enemy).collect();
        let answers = vec![None; drill.attacks.len()];
        let state = Arena { frame: 0, hitstop: 0, hero, enemies, answers, dice: Dice::new(seed) };
        Ok(Self { pack: pack.clone(), index, state })
    }

    fn definition(&self) -> &pack::Drill {
        &self.pack.tables().drills[self.index]
    }

    fn style(&self) -> &pack::ChargeStyle {
        &self.pack.tables()[self.definition().style]
    }

    /// How many frames it lasts at most.
    pub fn frames(&self) -> u32 {
        self.definition().frames
    }

    /// In order of impact.
    pub fn attacks(&self) -> Vec<AttackView> {
        let view = |attack: &pack::Attack| AttackView {
            frame: attack.frame,
            enemy: attack.enemy as usize,
            kind: attack.kind.into(),
            signal: attack.signal.map(Into::into),
            reach: Num::from_f64(attack.reach),
        };
        self.definition().attacks.iter().map(view).collect()
    }

    /// The two ends of each wall.
    pub fn walls(&self) -> impl Iterator<Item = [Point; 2]> {
        self.definition().walls.iter().map(|wall| [wall.start.into(), wall.end.into()])
    }

    pub fn arena(&self) -> &Arena {
        &self.state
    }

    /// The stage of the charge that is held.
    pub fn stage(&self) -> Option<usize> {
        self.state.hero.charge.map(|charge| charge::stage(self.style(), charge, self.state.frame))
    }

    /// Whether time has run out, or the hero or every enemy has fallen.
    pub fn is_over(&self) -> bool {
        let state = &self.state;
        state.frame >= self.definition().frames || state.hero.hp == 0 || state.enemies.iter().all(|enemy| enemy.hp == 0)
    }

    /// Takes one sixtieth of a second. In hitstop it gives `false`: no frame was played, so offer the inputs again.
    pub fn tick(&mut self, inputs: &[Input], events: &mut Vec<DrillEvent>) -> bool {
        self.tick_with(inputs, events, &Names::default())
    }

    fn tick_with(&mut self, inputs: &[Input], events: &mut Vec<DrillEvent>, names: &Names) -> bool {
        if self.state.hitstop > 0 {
            self.state.hitstop -= 1;
            return false;
        }
        if !self.is_over() {
            let tables = self.pack.tables();
            let drill = &tables.drills[self.index];
            let style = &tables[drill.style];
            Frame { tables, drill, style, now: self.state.frame, arena: &mut self.state, events, names }.play(inputs);
            self.state.frame += 1;
        }
        true
    }

    /// Plays recorded inputs, in any order, until frame `until` is next or the drill is over. Hitstop takes no time.
    pub fn run(&mut self, inputs: &[TimedInput], until: u32, events: &mut Vec<DrillEvent>) {
        let mut inputs: Vec<_> = inputs.iter().filter(|input| input.frame >= self.state.frame).collect();
        inputs.sort_by_key(|input| input.frame);
        let mut inputs = inputs.into_iter().peekable();
        while self.state.frame < until && !self.is_over() {
            let now = self.state.frame;
            let due: Vec<_> =
                std::iter::from_fn(|| inputs.next_if(|input| input.frame == now)).map(|input| input.input).collect();
            self.state.hitstop = 0;
            self.tick(&due, events);
        }
    }
}

/// A drill, while one frame changes it.
struct Frame<'a> {
    tables: &'a pack::Pack,
    drill: &'a pack::Drill,
    style: &'a pack::ChargeStyle,
    now: u32,
    arena: &'a mut Arena,
    events: &'a mut Vec<DrillEvent>,
    names: &'a Names,
}

impl Frame<'_> {
    fn play(&mut self, inputs: &[Input]) {
        self.recover();
        self.show_signals();
        self.take_inputs(inputs);
        self.move_hero();
        self.land_attacks();
    }

    fn emit(&mut self, what: Happening) {
        self.events.push(DrillEvent { frame: self.now, what });
    }

    /// The first frame after one that starts now and lasts `frames`.
    fn after(&self, frames: u32) -> u32 {
        self.now.saturating_add(frames)
    }

    fn id(&self, enemy: usize) -> String {
        self.names.copy(&self.arena.enemies[enemy].id)
    }
}
