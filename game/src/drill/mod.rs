//! Charge combat: a drill, stepped one frame at a time at 60 frames a second.

mod attacks;
mod charge;
mod event;
mod motion;
mod offence;
mod sweep;

use halfgrid_schemas::pack::{self, Point};
use halfgrid_schemas::{Num, Stat};
use serde::Serialize;

pub use event::{Defence, DrillEvent, Happening, Source};
pub use halfgrid_schemas::content::{Branch, Input, TimedInput};
pub use sweep::{SweepCell, SweepRow};

use crate::{Error, Pack, dice::Dice};

/// Frames in a second.
pub const FRAME_RATE: u32 = 60;

/// A drill in progress. A pack, a drill, a seed and the inputs decide all of it.
#[derive(Clone, Debug)]
pub struct Drill {
    pack: Pack,
    index: usize,
    state: Arena,
}

/// All that changes in a drill.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Arena {
    /// The next frame to be played.
    pub frame: u32,
    /// The frames for which everything stays frozen. They don't advance `frame`.
    pub hitstop: u32,
    pub hero: Hero,
    pub enemies: Vec<Enemy>,
    /// For each attack, the branch that has answered it.
    #[serde(skip)]
    answers: Vec<Option<Branch>>,
    #[serde(skip)]
    dice: Dice,
}

/// The hero of a drill.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hero {
    pub hp: i64,
    pub max_hp: i64,
    pub at: Point,
    /// The way that the camera faces, of length 1.
    pub facing: Point,
    pub locked_on: bool,
    pub ammo: u32,
    pub charge: Option<Charge>,
    pub drift: Option<Drift>,
    pub blaster: Option<Blaster>,
    /// The direction that is held.
    pub moving: Option<Input>,
    /// The first frame on which each is over.
    pub airborne_until: u32,
    pub dodging_until: u32,
    pub countering_until: u32,
    pub skill_ready: u32,
}

/// A held attack button.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Charge {
    /// The frame of the press.
    pub since: u32,
    /// Stages gained by precision.
    pub bonus_stages: usize,
    /// Whether it has had its one branch.
    pub branched: bool,
    /// A drift that was asked for in the air.
    #[serde(skip)]
    waiting: Option<Input>,
}

/// A drift under way.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Drift {
    pub since: u32,
    pub metres: Num,
    /// Whether the signal asked for it, so that it scans.
    pub scanning: bool,
    #[serde(skip)]
    heading: Point,
    #[serde(skip)]
    scans: i64,
}

/// The raised blaster.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Blaster {
    /// The stage that the next shot is fired at.
    pub stage: usize,
    /// Whether it holds a transferred charge.
    pub charged: bool,
    /// The enemy whose armour its hits strip, after a matching transfer.
    #[serde(skip)]
    strips: Option<usize>,
}

/// An enemy of a drill.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Enemy {
    pub id: String,
    pub hp: i64,
    pub max_hp: i64,
    pub at: Point,
    pub armor: Num,
    pub orbs: u32,
    /// The first frame on which it is no longer groggy.
    pub groggy_until: u32,
    /// The exposed part, and the first frame on which it no longer is.
    pub exposed: Option<(String, u32)>,
    #[serde(skip)]
    scanned: usize,
}

impl Drill {
    pub fn start(pack: &Pack, id: &str, seed: u64) -> Result<Self, Error> {
        let (tables, id) = (pack.tables(), halfgrid_schemas::content::nfc(id));
        let index = tables.drills.iter().position(|drill| drill.id == id).ok_or_else(|| Error::NoDrill(id.into()))?;
        let drill = &tables.drills[index];
        let hp = |unit: u32| Num::from(tables.units[unit as usize].stats[Stat::Hp as usize]).round().max(1);
        let hero = Hero {
            hp: hp(drill.hero),
            max_hp: hp(drill.hero),
            at: drill.hero_at,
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
            at: foe.at,
            armor: foe.armor.into(),
            orbs: foe.orbs,
            groggy_until: 0,
            exposed: None,
            scanned: 0,
        };
        let (enemies, answers) = (drill.enemies.iter().map(enemy).collect(), vec![None; drill.attacks.len()]);
        let state = Arena { frame: 0, hitstop: 0, hero, enemies, answers, dice: Dice::new(seed) };
        Ok(Self { pack: pack.clone(), index, state })
    }

    pub fn definition(&self) -> &pack::Drill {
        &self.pack.tables().drills[self.index]
    }

    pub fn style(&self) -> &pack::ChargeStyle {
        &self.pack.tables().charge_styles[self.definition().style as usize]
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
        if self.state.hitstop > 0 {
            self.state.hitstop -= 1;
            return false;
        }
        if !self.is_over() {
            let tables = self.pack.tables();
            let drill = &tables.drills[self.index];
            let style = &tables.charge_styles[drill.style as usize];
            Frame { tables, drill, style, now: self.state.frame, arena: &mut self.state, events }.play(inputs);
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
        self.arena.enemies[enemy].id.clone()
    }
}
