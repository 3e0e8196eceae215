//! Opens a pack. Everything is checked here, so that the rest of the runtime can index without fear.

mod about;
mod fingerprint;
mod former_ids;
mod stats;
mod verify;

use std::sync::Arc;

use enumset::EnumSet;
use halfgrid_schemas::content::{Trigger, nfc};
use halfgrid_schemas::pack::{
    self, AttributeIndex, BuffIndex, Encounter, Modifier, PackRef, Reaction, Unit, UnitDefinitionIndex,
};
use halfgrid_schemas::{Num, PackError, Stat, Table};
use planus::ReadAsRoot;

pub use about::{About, Sprite};
pub(crate) use fingerprint::Excerpt;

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
    former_ids: former_ids::FormerIds,
    unit_traits: Vec<Traits>,
    buff_traits: Vec<Traits>,
    /// The attributes that have reactions.
    pub passives: Vec<AttributeIndex>,
    /// For each unit, the base stats that are not 0.
    nonzero_stats: Vec<EnumSet<Stat>>,
}

impl Opened {
    pub fn traits_of_unit(&self, unit: UnitDefinitionIndex) -> Traits {
        self.unit_traits[unit.position()]
    }

    pub fn traits_of_buff(&self, buff: BuffIndex) -> Traits {
        self.buff_traits[buff.position()]
    }

    pub fn nonzero_stats(&self, unit: UnitDefinitionIndex) -> EnumSet<Stat> {
        self.nonzero_stats[unit.position()]
    }

    /// The unit of a caster off the board that names none.
    pub fn blank_unit(&self) -> UnitDefinitionIndex {
        (self.tables.units.len() as u32 - 1).into()
    }
}

/// What a unit or buff can affect, so that a battle skips all else.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits {
    pub stats: EnumSet<Stat>,
    pub triggers: EnumSet<Trigger>,
}

impl Traits {
    fn of<'a>(modifiers: impl Iterator<Item = &'a Modifier>, own: &Option<Vec<Reaction>>, tables: &pack::Pack) -> Self {
        let triggers = |reactions: &Option<Vec<Reaction>>| {
            EnumSet::from_iter(reactions.iter().flatten().map(|it| Trigger::from(it.trigger)))
        };
        let mut traits = Self { triggers: triggers(own), ..Self::default() };
        for modifier in modifiers {
            match AttributeIndex::of_stat(modifier.stat) {
                Some(at) => traits.triggers |= triggers(&tables[at].reactions) | Trigger::from(tables[at].trigger),
                None => traits.stats |= Stat::ALL[modifier.stat as usize],
            }
        }
        traits
    }

    #[inline]
    pub fn has(self, trigger: Trigger) -> bool {
        self.triggers.contains(trigger)
    }
}

impl Pack {
    /// The largest pack that is opened.
    pub const MAX_BYTES: usize = pack::MAX_BYTES;

    /// Opens a pack's bytes. A damaged, truncated or newer pack is refused.
    pub fn open(bytes: Vec<u8>) -> Result<Self, PackError> {
        let root = pack::unseal(&bytes)?;
        macro_rules! tables {
            ($($field:ident),*) => {
                pack::Pack {
                    format: root.format()?,
                    rules: Box::new(root.rules()?.try_into()?),
                    $($field: root.$field()?.to_vec_result()?,)*
                    encounters: Vec::new(),
                    source: None,
                    images: None,
                    former_ids: None,
                    campaigns: root.campaigns()?.map(|list| list.to_vec_result()).transpose()?,
                    translations: root.translations()?.map(|list| list.to_vec_result()).transpose()?,
                    offers: root.offers()?.map(|list| list.to_vec_result()).transpose()?,
                    currencies: root.currencies()?.map(|list| list.to_vec_result()).transpose()?,
                    own_tables: root.own_tables()?.map(|list| list.to_vec_result()).transpose()?,
                    players: root.players()?.map(|list| list.to_vec_result()).transpose()?,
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
        let former_ids = root.former_ids()?.map(|list| list.to_vec_result()).transpose()?;
        let former_ids = former_ids::by_table(former_ids.unwrap_or_default());
        verify::tables(&tables)?;
        stats::adopt(&mut tables)?;
        sort_for_search(&mut tables);
        let mut stats = vec![Num::ZERO.into(); Stat::ALL.len()];
        stats[Stat::Hp as usize] = Num::ONE.into();
        tables.units.push(Unit { stats, ..Unit::default() });
        let unit_traits = tables.units.iter().map(|unit| Traits::of(unit.attributes.iter(), &None, &tables)).collect();
        let buff_traits = tables
            .buffs
            .iter()
            .map(|buff| Traits::of(buff.add.iter().chain(&buff.percent), &buff.reactions, &tables))
            .collect();
        let nonzero = |unit: &Unit| {
            Stat::ALL.iter().zip(&unit.stats).filter(|(_, value)| value.numerator != 0).map(|(&stat, _)| stat).collect()
        };
        let nonzero_stats = tables.units.iter().map(nonzero).collect();
        let passives =
            tables.each::<AttributeIndex>().filter(|(_, it)| it.reactions.is_some()).map(|it| it.0).collect();
        Ok(Self(Arc::new(Opened { bytes, tables, former_ids, unit_traits, buff_traits, passives, nonzero_stats })))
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
    fn find_image(&self, sprite: Sprite) -> Result<Option<&[u8]>, PackError> {
        for image in PackRef::read_as_root(&self.0.bytes)?.images()?.into_iter().flatten() {
            let image = image?;
            if (image.package()?, image.path()?) == (sprite.package, sprite.path) {
                return Ok(Some(image.bytes()?));
            }
        }
        Ok(None)
    }

    fn encounter_ids(&self) -> Result<Vec<&str>, PackError> {
        let encounters = PackRef::read_as_root(&self.0.bytes)?.encounters()?;
        encounters.iter().map(|encounter| Ok(encounter?.id()?)).collect()
    }

    pub(crate) fn encounter(&self, id: &str) -> Result<Encounter, crate::Error> {
        self.find_encounter(self.current_id(Table::Encounters, &nfc(id)))?
            .ok_or_else(|| crate::Error::NoEncounter(id.into()))
    }

    fn find_encounter(&self, id: &str) -> Result<Option<Encounter>, PackError> {
        let encounters = PackRef::read_as_root(&self.0.bytes)?.encounters()?;
        let mut low = 0;
        let mut high = encounters.len();
        while let Some(found) = encounters.get((low + high) / 2).filter(|_| low < high).transpose()? {
            match found.id()?.cmp(id) {
                std::cmp::Ordering::Less => low = (low + high) / 2 + 1,
                std::cmp::Ordering::Greater => high = (low + high) / 2,
                std::cmp::Ordering::Equal => {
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
