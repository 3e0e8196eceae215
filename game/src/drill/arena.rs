//! The state of a drill, which a host reads to draw it.

use halfgrid_schemas::{Num, pack};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Branch, Input};
use crate::dice::Dice;

/// A position in metres, or a direction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl From<pack::Point> for Point {
    fn from(pack::Point { x, y }: pack::Point) -> Self {
        Self { x, y }
    }
}

/// All that changes in a drill.
#[derive(Clone, Debug, Serialize)]
pub struct Arena {
    /// The next frame to be played.
    pub frame: u32,
    /// The frames for which everything stays frozen. They don't advance `frame`.
    pub hitstop: u32,
    pub hero: Hero,
    pub enemies: Vec<Enemy>,
    /// For each attack, the branch that has answered it.
    #[serde(skip)]
    pub(super) answers: Vec<Option<Branch>>,
    #[serde(skip)]
    pub(super) dice: Dice,
}

/// The hero of a drill.
#[derive(Clone, Debug, Serialize)]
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
pub struct Charge {
    /// The frame of the press.
    pub since: u32,
    /// Stages gained by precision.
    pub bonus_stages: usize,
    /// Whether it has had its one branch.
    pub branched: bool,
    /// A drift that was asked for in the air.
    #[serde(skip)]
    pub(super) waiting: Option<Input>,
}

/// A drift under way.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Drift {
    pub since: u32,
    pub metres: Num,
    /// Whether the signal asked for it, so that it scans.
    pub scanning: bool,
    #[serde(skip)]
    pub(super) heading: Point,
    #[serde(skip)]
    pub(super) scans: i64,
}

/// The raised blaster.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Blaster {
    /// The stage that the next shot is fired at.
    pub stage: usize,
    /// Whether it holds a transferred charge.
    pub charged: bool,
    /// The enemy whose armour its hits strip, after a matching transfer.
    #[serde(skip)]
    pub(super) strips: Option<usize>,
}

/// An enemy of a drill.
#[derive(Clone, Debug, Serialize)]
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
    pub(super) scanned: usize,
}
