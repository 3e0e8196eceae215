//! Opens a pack. Everything is checked here, so that the rest of the runtime can index without fear.

mod about;
mod plain;
mod stats;
mod verify;
mod weigh;

use std::sync::Arc;

use halfgrid_schemas::pack::{self, Encounter, Error, Modifier, PackRef, Trigger, Unit};
use halfgrid_schemas::{Num, Stat};
use planus::ReadAsRoot;

pub use about::{About, Sprite};
pub(crate) use plain::{PlainAttack, PlainStats};

/// An opened pack. Cloning it is cheap.
#[derive(Clone)]
pub struct Pack(Arc<Opened>);

impl std::fmt::Debug for Pack {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Pack of {} bytes", self.0.bytes.len())
    }
}

pub(crate) struct Opened {
    bytes: Vec<u8>,
    /// Without encounters, which are read when a battle needs one. The last unit is for casters off the board.
    pub tables: pack::Pack,
    pub unit_traits: Vec<Traits>,
    pub buff_traits: Vec<Traits>,
    /// For each unit, one bit for each base stat that is not 0.
    pub nonzero_stats: Vec<u32>,
    /// For each skill and each unit, the whole numbers that settle a plain attack, if it has them.
    pub plain_attacks: Vec<Option<PlainAttack>>,
    pub plain_stats: Vec<Option<PlainStats>>,
}

/// What a unit or buff can affect, so that a battle skips all else.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits {
    /// One bit for each [`Stat`].
    pub stats: u32,
    /// One bit for each [`Trigger`].
    pub triggers: u32,
}

impl Traits {
    fn of<'a>(modifiers: impl Iterator<Item = &'a Modifier>, tables: &pack::Pack) -> Self {
        let mut traits = Self::default();
        for modifier in modifiers {
            match (modifier.stat as usize).checked_sub(Stat::ALL.len()) {
                Some(attribute) => traits.triggers |= 1 << tables.attributes[attribute].trigger as u32,
                None => traits.stats |= 1 << modifier.stat,
            }
        }
        traits
    }

    #[inline]
    pub fn has(self, trigger: Trigger) -> bool {
        self.triggers & 1 << trigger as u32 != 0
    }
}

impl Pack {
    /// The largest pack that is opened.
    pub const MAX_BYTES: usize = pack::MAX_BYTES;

    /// Opens a pack's bytes. A damaged, truncated or newer pack is refused.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        let root = pack::unseal(&bytes)?;
        weigh::Scale::new(bytes.len()).tables(root)?;
        weigh::Scale::new(bytes.len()).words_of_encounters(root)?;
        macro_rules! tables {
            ($($field:ident),*) => {
                pack::Pack {
                    format: root.format()?,
                    rules: Box::new(root.rules()?.try_into()?),
                    $($field: root.$field()?.to_vec_result()?,)*
                    encounters: Vec::new(),
                    source: None,
                    images: None,
                    campaigns: root.campaigns()?.map(|list| list.to_vec_result()).transpose()?,
                    translations: root.translations()?.map(|list| list.to_vec_result()).transpose()?,
                }
            };
        }
        let mut tables = tables!(
            packages,
            stats,
            units,
            skills,
            buffs,
            cards,
            formations,
            scripts,
            attributes,
            commands,
            items,
            curses,
            unlocks,
            charge_styles,
            drills,
            expectations,
            routines,
            queries,
            variables,
            names
        );
        verify::tables(&tables)?;
        stats::adopt(&mut tables)?;
        sort_for_search(&mut tables);
        let mut stats = vec![Num::ZERO.into(); Stat::ALL.len()];
        stats[Stat::Hp as usize] = Num::ONE.into();
        tables.units.push(Unit { stats, ..Unit::default() });
        let unit_traits = tables.units.iter().map(|unit| Traits::of(unit.attributes.iter(), &tables)).collect();
        let buff_traits =
            tables.buffs.iter().map(|buff| Traits::of(buff.add.iter().chain(&buff.percent), &tables)).collect();
        let nonzero =
            |unit: &Unit| unit.stats.iter().rev().fold(0, |bits, stat| bits << 1 | u32::from(stat.numerator != 0));
        let nonzero_stats = tables.units.iter().map(nonzero).collect();
        let plain_attacks = tables.skills.iter().map(|skill| PlainAttack::of(skill, &tables)).collect();
        let plain_stats = tables.units.iter().map(PlainStats::of).collect();
        Ok(Self(Arc::new(Opened {
            bytes,
            tables,
            unit_traits,
            buff_traits,
            nonzero_stats,
            plain_attacks,
            plain_stats,
        })))
    }

    /// A short text that is the same for two packs if all their tables are, and these encounters too.
    pub fn fingerprint(&self, encounters: &[&str]) -> Result<String, crate::Error> {
        let mut digests = pack::digest(&format!("{:?}", self.tables()));
        for id in encounters {
            digests += &pack::digest(&format!("{:?}", self.encounter(&halfgrid_schemas::content::nfc(id))?));
        }
        Ok(pack::digest(&digests))
    }

    #[inline]
    pub(crate) fn opened(&self) -> &Opened {
        &self.0
    }

    #[inline]
    pub(crate) fn tables(&self) -> &pack::Pack {
        &self.0.tables
    }

    /// The bytes of a sprite's file, if they were built in.
    fn find_image(&self, sprite: Sprite) -> Result<Option<&[u8]>, Error> {
        for image in PackRef::read_as_root(&self.0.bytes)?.images()?.into_iter().flatten() {
            let image = image?;
            if (image.package()?, image.path()?) == (sprite.package, sprite.path) {
                return Ok(Some(image.bytes()?));
            }
        }
        Ok(None)
    }

    fn encounter_ids(&self) -> Result<Vec<&str>, Error> {
        let mut scale = weigh::Scale::new(self.0.bytes.len());
        let encounters = PackRef::read_as_root(&self.0.bytes)?.encounters()?;
        encounters.iter().map(|encounter| scale.text(encounter?.id()?)).collect()
    }

    pub(crate) fn encounter(&self, id: &str) -> Result<Encounter, crate::Error> {
        self.find_encounter(id)?.ok_or_else(|| crate::Error::NoEncounter(id.into()))
    }

    fn find_encounter(&self, id: &str) -> Result<Option<Encounter>, Error> {
        let encounters = PackRef::read_as_root(&self.0.bytes)?.encounters()?;
        let mut low = 0;
        let mut high = encounters.len();
        while let Some(found) = encounters.get((low + high) / 2).filter(|_| low < high).transpose()? {
            match found.id()?.cmp(id) {
                std::cmp::Ordering::Less => low = (low + high) / 2 + 1,
                std::cmp::Ordering::Greater => high = (low + high) / 2,
                std::cmp::Ordering::Equal => {
                    weigh::Scale::new(self.0.bytes.len()).encounter(found)?;
                    let encounter = found.try_into()?;
                    verify::encounter(&encounter, self.tables())?;
                    return Ok(Some(encounter));
                }
            }
        }
        Ok(None)
    }
}

/// Sorts the lists that a battle searches, so that a long one does not make every step slow.
fn sort_for_search(tables: &mut pack::Pack) {
    for unit in &mut tables.units {
        unit.attributes.sort_by_key(|modifier| modifier.stat);
        unit.tags.sort_unstable();
    }
    for buff in &mut tables.buffs {
        buff.add.sort_by_key(|modifier| modifier.stat);
        buff.percent.sort_by_key(|modifier| modifier.stat);
    }
}

/// The value that a unit's or buff's list gives a stat or attribute.
#[inline]
pub(crate) fn modifier(modifiers: &[Modifier], stat: u32) -> Option<Num> {
    let at = modifiers.binary_search_by_key(&stat, |modifier| modifier.stat).ok()?;
    Some(modifiers[at].value.into())
}
