//! The pack types, generated from `pack.fbs`, and the hash that seals a pack.
//!
//! Only the compiler and the runtime of the same version use them. They gain fields whenever the format does, so they
//! are no part of the public interface: `pack.fbs` is.

mod error;
#[allow(clippy::all, unused)]
#[rustfmt::skip]
mod generated;
mod index;
mod walk;
mod weigh;

use std::num::NonZeroU32;

use planus::ReadAsRoot;

pub use error::PackError;
pub use generated::halfgrid::*;
pub use index::*;
pub use walk::{Part, Walk};
use weigh::{Scale, Weigh};

/// The largest pack that is opened.
pub const MAX_BYTES: usize = 1 << 30;

/// The most terms that one formula may compile to.
pub const MAX_TERMS: usize = 10_000;

/// Appends the hash to a finished FlatBuffer.
pub fn seal(buffer: &[u8]) -> Vec<u8> {
    [buffer, blake3::hash(buffer).as_bytes()].concat()
}

/// Checks a pack's size, hash, format, words and weight, and gives its root.
pub fn unseal(bytes: &[u8]) -> Result<PackRef<'_>, PackError> {
    if bytes.len() > MAX_BYTES {
        return Err(PackError::TooLarge);
    }
    if bytes.starts_with(b"version https://git-lfs.") {
        return Err(PackError::LfsPointer);
    }
    let (buffer, hash) = bytes.split_last_chunk::<32>().ok_or(PackError::Hash)?;
    if blake3::hash(buffer) != *hash {
        return Err(PackError::Hash);
    }
    let root = PackRef::read_as_root(buffer)?;
    match root.format()? {
        0 => Err(PackError::Damaged("it names no format".into())),
        newer if newer > crate::RUNTIME_FORMAT => Err(PackError::Newer(newer)),
        _ => root.weigh(&mut Scale(bytes.len())).map(|()| root),
    }
}

impl Window {
    /// Whether an input `offset` frames from an impact is inside.
    pub fn holds(self, offset: i64) -> bool {
        (i64::from(self.first)..=i64::from(self.last)).contains(&offset)
    }
}

impl TermKind {
    /// The result of an operator with two operands: `Some(None)` where it is undefined, as in a division by 0, and
    /// `None` if this is no such operator.
    #[inline]
    pub fn apply(self, a: crate::Num, b: crate::Num) -> Option<Option<crate::Num>> {
        let truth = |holds: bool| Some(u32::from(holds).into());
        Some(match self {
            Self::Add => Some(a + b),
            Self::Subtract => Some(a - b),
            Self::Multiply => Some(a * b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Power => a.checked_pow(b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Equal => truth(a == b),
            Self::NotEqual => truth(a != b),
            Self::Less => truth(a < b),
            Self::LessOrEqual => truth(a <= b),
            Self::Greater => truth(a > b),
            Self::GreaterOrEqual => truth(a >= b),
            Self::And => truth(!a.is_zero() && !b.is_zero()),
            Self::Or => truth(!a.is_zero() || !b.is_zero()),
            Self::Constant | Self::Negate | Self::Random | Self::Attack => return None,
            Self::Stat | Self::AimStat | Self::HpPercent | Self::AimHpPercent | Self::Stacks | Self::AimStacks => {
                return None;
            }
            Self::Variable | Self::HitDamage | Self::Overlay | Self::AttributeValue => return None,
            Self::UnitCount | Self::Turn | Self::Query => return None,
        })
    }
}

impl Unit {
    /// A character's own weapon.
    pub fn weapon(&self) -> Option<SkillIndex> {
        self.character.as_ref().and(self.intents.first().copied())
    }

    /// Its intents, without the weapon that is stored among them.
    pub fn own_intents(&self) -> &[SkillIndex] {
        &self.intents[usize::from(self.weapon().is_some())..]
    }
}

impl Hit {
    /// The `weapon_class` that `magic_def` protects from.
    const MAGIC_CLASS: i32 = 900;

    /// The stat that its damage is lessened by.
    #[inline]
    pub fn defence(&self) -> crate::Stat {
        if self.weapon_class == Self::MAGIC_CLASS { crate::Stat::MagicDef } else { crate::Stat::Def }
    }
}

impl Figures {
    /// The value that it gives a stat.
    pub fn stat(&self, stat: crate::Stat) -> Option<crate::Num> {
        use crate::Stat::*;
        let Self { hp, mp, atk, def, magic_def, speed, dodge, block, crit, coins: _ } = self;
        let stats = [Hp, Mp, Atk, Def, MagicDef, Speed, Dodge, Block, Crit];
        let values = [hp, mp, atk, def, magic_def, speed, dodge, block, crit];
        stats.into_iter().zip(values).find(|(it, _)| *it == stat)?.1.map(Into::into)
    }
}

impl HitKind {
    /// Whether it deals the damage of `dmg`.
    #[inline]
    pub fn is_attack(self) -> bool {
        match self {
            Self::Melee | Self::Ranged | Self::Skill => true,
            Self::Heal | Self::Mana | Self::Nothing => false,
        }
    }
}

/// How an instruction was written. A step and a line differ in whom their formulas see as the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// As a step of JSON.
    Step,
    /// As this line of a script, from 1.
    Line(NonZeroU32),
}

impl Written {
    /// What [`Instruction::line`] holds for it.
    pub fn packed(self) -> u32 {
        match self {
            Self::Step => 0,
            Self::Line(number) => number.get(),
        }
    }
}

impl Instruction {
    #[inline]
    pub fn written(&self) -> Written {
        NonZeroU32::new(self.line).map_or(Written::Step, Written::Line)
    }
}

/// A short text that differs whenever `text` does.
pub fn digest(text: impl AsRef<[u8]>) -> String {
    blake3::hash(text.as_ref()).to_hex()[..32].into()
}
