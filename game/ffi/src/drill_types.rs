//! A drill's inputs, events and state, as plain structs. Their layout is released, so none can gain a field.

use halfgrid_game::drill::{Branch, Defence, Drill, DrillEvent, Enemy, Happening, Interruption, Source};

use crate::boundary::HgBytes;

/// What a player can press in a drill.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HgInput {
    Press,
    Release,
    Parry,
    Left,
    Right,
    Forward,
    Back,
    Stop,
    Aim,
    Fire,
    Dodge,
    Jump,
    Skill,
    LockOn,
    TurnLeft,
    TurnRight,
}

/// What happened in a drill.
#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HgHappening {
    #[default]
    None,
    Signal,
    ChargeStarted,
    Held,
    Tapped,
    StageReached,
    Released,
    ChargeLost,
    Branched,
    Hitstop,
    Struck,
    Missed,
    Killed,
    Camera,
    OrbLost,
    Groggy,
    DriftStopped,
    Exposed,
    ArmorStripped,
    NoAmmo,
    Jumped,
    Avoided,
    Hurt,
}

/// A way out of a charge.
#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HgBranch {
    #[default]
    None,
    Instant,
    Chain,
    Drift,
    Transfer,
}

impl From<Branch> for HgBranch {
    fn from(word: Branch) -> Self {
        match word {
            Branch::Instant => Self::Instant,
            Branch::Chain => Self::Chain,
            Branch::Drift => Self::Drift,
            Branch::Transfer => Self::Transfer,
        }
    }
}

/// What the hero's damage came through.
#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HgSource {
    #[default]
    None,
    Basic,
    Branch,
    Skill,
}

impl From<Source> for HgSource {
    fn from(word: Source) -> Self {
        match word {
            Source::Basic => Self::Basic,
            Source::Branch => Self::Branch,
            Source::Skill => Self::Skill,
        }
    }
}

/// Why an attack did not land.
#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HgDefence {
    #[default]
    None,
    Branch,
    Dodge,
    Distance,
    Luck,
    Interrupted,
}

impl From<Defence> for HgDefence {
    fn from(word: Defence) -> Self {
        match word {
            Defence::Branch => Self::Branch,
            Defence::Dodge => Self::Dodge,
            Defence::Distance => Self::Distance,
            Defence::Luck => Self::Luck,
            Defence::Interrupted => Self::Interrupted,
        }
    }
}

/// What ended a charge or a drift.
#[repr(u8)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HgInterruption {
    #[default]
    None,
    Hit,
    Skill,
    LetGo,
    End,
}

impl From<Interruption> for HgInterruption {
    fn from(word: Interruption) -> Self {
        match word {
            Interruption::Hit => Self::Hit,
            Interruption::Skill => Self::Skill,
            Interruption::LetGo => Self::LetGo,
            Interruption::End => Self::End,
        }
    }
}

/// One thing that happened. It has the keys that its kind has in `halfgrid drill --format json`; the others are 0, and
/// `enemy` and `attack` are -1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HgDrillEvent {
    pub frame: u32,
    pub kind: HgHappening,
    /// For `Avoided` and `Hurt`, the answer that was tried.
    pub branch: HgBranch,
    pub source: HgSource,
    pub defence: HgDefence,
    pub cause: HgInterruption,
    pub matched: bool,
    pub precise: bool,
    /// A position in the layout's enemies.
    pub enemy: i32,
    /// A position in the layout's attacks.
    pub attack: i32,
    pub stage: u32,
    pub frames: u32,
    pub orbs: u32,
    pub until: u32,
    pub damage: i64,
    pub hp: i64,
    pub power: f64,
    pub metres: f64,
    pub armor: f64,
    /// UTF-8, which lasts until the next tick.
    pub part: HgBytes,
}

impl HgDrillEvent {
    #[rustfmt::skip] // One kind to a line.
    pub(crate) fn of(event: &DrillEvent, enemies: &[Enemy]) -> Self {
        use Happening as Of;
        use HgHappening::*;
        let a = |kind| Self { frame: event.frame, kind, enemy: -1, attack: -1, ..Self::default() };
        let position = |it: Option<usize>| it.map_or(-1, |it| it as i32);
        let about = |id: &String, kind| Self { enemy: position(enemies.iter().position(|it| it.id == *id)), ..a(kind) };
        let tried = |answer: Option<Branch>| answer.map_or(HgBranch::None, Into::into);
        match event.what {
            Of::Signal { attack, ref enemy, branch, .. } => Self { attack: attack as i32, branch: branch.into(), ..about(enemy, Signal) },
            Of::ChargeStarted => a(ChargeStarted),
            Of::Held => a(Held),
            Of::Tapped => a(Tapped),
            Of::StageReached { stage, .. } => Self { stage: stage as u32, ..a(StageReached) },
            Of::Released { stage, .. } => Self { stage: stage as u32, ..a(Released) },
            Of::ChargeLost { cause, .. } => Self { cause: cause.into(), ..a(ChargeLost) },
            Of::Branched { branch, attack, matched, precise, stage, power, .. } => {
                let (attack, stage, power) = (position(attack), stage as u32, power.to_f64());
                Self { branch: branch.into(), attack, matched, precise, stage, power, ..a(Branched) }
            }
            Of::Hitstop { frames, .. } => Self { frames, ..a(Hitstop) },
            Of::Struck { ref enemy, damage, hp, source, .. } => Self { damage, hp, source: source.into(), ..about(enemy, Struck) },
            Of::Missed => a(Missed),
            Of::Killed { ref enemy, .. } => about(enemy, Killed),
            Of::Camera { ref enemy, .. } => about(enemy, Camera),
            Of::OrbLost { ref enemy, orbs, .. } => Self { orbs, ..about(enemy, OrbLost) },
            Of::Groggy { ref enemy, until, .. } => Self { until, ..about(enemy, Groggy) },
            Of::DriftStopped { cause, metres, .. } => Self { cause: cause.into(), metres: metres.to_f64(), ..a(DriftStopped) },
            Of::Exposed { ref enemy, ref part, until, .. } => Self { part: part.as_bytes().into(), until, ..about(enemy, Exposed) },
            Of::ArmorStripped { ref enemy, armor, .. } => Self { armor: armor.to_f64(), ..about(enemy, ArmorStripped) },
            Of::NoAmmo => a(NoAmmo),
            Of::Jumped { until, .. } => Self { until, ..a(Jumped) },
            Of::Avoided { attack, by, answer, .. } => Self { attack: attack as i32, defence: by.into(), branch: tried(answer), ..a(Avoided) },
            Of::Hurt { attack, damage, hp, answer, .. } => Self { attack: attack as i32, damage, hp, branch: tried(answer), ..a(Hurt) },
        }
    }
}

/// A drill and its hero. Places are in metres, and each `_until` is the first frame on which that is over.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HgDrillState {
    /// The next frame to be played.
    pub frame: u32,
    /// The ticks for which everything stays frozen.
    pub hitstop: u32,
    pub hp: i64,
    pub max_hp: i64,
    pub x: f64,
    pub y: f64,
    /// With `facing_y`, the way that the camera faces, of length 1.
    pub facing_x: f64,
    pub facing_y: f64,
    pub ammo: u32,
    /// Of the charge that is held, or else of the blaster's next shot.
    pub stage: u32,
    pub airborne_until: u32,
    pub dodging_until: u32,
    pub countering_until: u32,
    pub skill_ready: u32,
    pub is_over: bool,
    pub is_locked_on: bool,
    pub is_moving: bool,
    pub is_charging: bool,
    pub is_drifting: bool,
    pub is_aiming: bool,
    /// Whether the blaster holds a transferred charge.
    pub is_blaster_charged: bool,
}

impl HgDrillState {
    pub(crate) fn of(drill: &Drill) -> Self {
        let (arena, hero) = (drill.arena(), &drill.arena().hero);
        Self {
            frame: arena.frame,
            hitstop: arena.hitstop,
            hp: hero.hp,
            max_hp: hero.max_hp,
            x: hero.at.x,
            y: hero.at.y,
            facing_x: hero.facing.x,
            facing_y: hero.facing.y,
            ammo: hero.ammo,
            stage: drill.stage().or(hero.blaster.map(|it| it.stage)).unwrap_or(0) as u32,
            airborne_until: hero.airborne_until,
            dodging_until: hero.dodging_until,
            countering_until: hero.countering_until,
            skill_ready: hero.skill_ready,
            is_over: drill.is_over(),
            is_locked_on: hero.locked_on,
            is_moving: hero.moving.is_some(),
            is_charging: hero.charge.is_some(),
            is_drifting: hero.drift.is_some(),
            is_aiming: hero.blaster.is_some(),
            is_blaster_charged: hero.blaster.is_some_and(|it| it.charged),
        }
    }
}

/// An enemy of a drill.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HgDrillEnemy {
    pub hp: i64,
    pub max_hp: i64,
    pub x: f64,
    pub y: f64,
    pub armor: f64,
    pub orbs: u32,
    pub groggy_until: u32,
    pub exposed_until: u32,
    /// The part that is exposed, if one is. It is UTF-8, and lasts until the next tick.
    pub exposed: HgBytes,
}

impl HgDrillEnemy {
    pub(crate) fn of(enemy: &Enemy) -> Self {
        let Enemy { hp, max_hp, at, armor, orbs, groggy_until, .. } = *enemy;
        let (exposed, exposed_until) =
            enemy.exposed.as_ref().map(|(part, until)| (part.as_bytes().into(), *until)).unwrap_or_default();
        Self { hp, max_hp, x: at.x, y: at.y, armor: armor.to_f64(), orbs, groggy_until, exposed_until, exposed }
    }
}
