//! What a host game can read of a pack's definitions.

use std::borrow::Cow;

use halfgrid_schemas::content::Bearer;
use halfgrid_schemas::pack::{
    BuffIndex, BuffKind, Info, Offer, OwnRow, OwnTable, Skill, SkillIndex, Translation, Trigger, Unit,
};
use halfgrid_schemas::{PackError, Table};

use super::Pack;

/// What a definition says about itself.
#[derive(Clone, Debug)]
pub struct About<'a> {
    id: &'a str,
    info: Option<Cow<'a, Info>>,
}

/// Where a unit's image is. [`Pack::image`] has the image itself, if it was built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite<'a> {
    /// The id of the package whose folder holds it.
    pub package: &'a str,
    /// From that folder, with `/` between its parts.
    pub path: &'a str,
}

/// The text in `language`, else the English or the first one.
fn translated<'a>(texts: &'a [Translation], language: &str) -> Option<&'a str> {
    let find = |language: &str| texts.iter().find(|text| text.language == language);
    halfgrid_schemas::content::wider_languages(language)
        .chain(["en"])
        .find_map(find)
        .or(texts.first())
        .map(|found| found.text.as_str())
}

impl<'a> About<'a> {
    pub(crate) fn new(id: &'a str, info: &'a Option<Box<Info>>) -> Self {
        Self { id, info: info.as_deref().map(Cow::Borrowed) }
    }

    pub fn id(&self) -> &'a str {
        self.id
    }

    /// Its name in `language`, else in English or its first language, else its id.
    pub fn name(&self, language: &str) -> &str {
        self.info.as_ref().and_then(|info| translated(&info.name, language)).unwrap_or(self.id)
    }

    pub fn description(&self, language: &str) -> Option<&str> {
        translated(&self.info.as_ref()?.description, language)
    }

    pub fn tags(&self) -> &[String] {
        self.info.as_ref().map_or(&[], |info| &info.tags)
    }

    /// Its `extra`, as JSON text.
    pub fn extra(&self) -> Option<&str> {
        self.info.as_ref()?.extra.as_deref()
    }
}

impl Pack {
    /// A built-in table or one of the project's own, by its key.
    pub fn table(&self, key: &str) -> Option<Table> {
        Table::from_key(key).or_else(|| Table::named(&self.own_table(key)?.id))
    }

    fn own_table(&self, key: &str) -> Option<&OwnTable> {
        self.tables().own_tables.iter().flatten().find(|it| it.id == self.current_id(Table::Tables, key))
    }

    fn own_row(&self, table: &str, id: &str) -> Option<&OwnRow> {
        let (rows, id) = (&self.own_table(table)?.rows, self.current_id(self.table(table)?, id));
        rows.binary_search_by(|it| (*it.id).cmp(id)).ok().map(|at| &rows[at])
    }

    /// A row of one of the project's own tables, as JSON text that fits the schema which `halfgrid schema` writes for it.
    pub fn row(&self, table: &str, id: &str) -> Option<&str> {
        self.own_row(table, id).map(|it| &*it.json)
    }

    /// The ids of a table, sorted.
    pub fn ids(&self, table: Table) -> Result<Vec<&str>, PackError> {
        match table {
            Table::Encounters => self.encounter_ids(),
            _ => Ok(self.definitions(table).iter().map(About::id).collect()),
        }
    }

    /// A definition's name, description, tags and `extra`.
    pub fn about<'a>(&'a self, table: Table, id: &'a str) -> Option<About<'a>> {
        let id = self.current_id(table, id);
        match table {
            Table::Encounters => Some(About { id, info: self.encounter(id).ok()?.info.map(|info| Cow::Owned(*info)) }),
            Table::Own(_) => self.own_row(table.key(), id).map(|it| About::new(&it.id, &it.info)),
            _ => self.definitions(table).into_iter().find(|about| about.id == id),
        }
    }

    /// The sprite of a unit or character.
    pub fn sprite(&self, unit: &str) -> Option<Sprite<'_>> {
        let unit = self.unit(unit)?;
        Some(Sprite { package: unit.sprite_package.as_deref()?, path: unit.sprite.as_deref()? })
    }

    /// The PNG, JPEG or WebP file of a unit's or character's sprite. `None` unless the pack was built with `--images`.
    pub fn image(&self, unit: &str) -> Result<Option<&[u8]>, PackError> {
        self.sprite(unit).map_or(Ok(None), |sprite| self.find_image(sprite))
    }

    /// The key colour of a unit or character, as red, green and blue.
    pub fn color(&self, unit: &str) -> Option<[u8; 3]> {
        let [_, rgb @ ..] = self.unit(unit)?.color?.to_be_bytes();
        Some(rgb)
    }

    /// An item's price and currency.
    pub fn price(&self, item: &str) -> Option<(u32, &str)> {
        let item = self.tables().items.iter().find(|known| known.id == self.current_id(Table::Items, item))?;
        Some((item.price, &item.currency))
    }

    /// Whether a currency is the player's to keep. `None` for one with no definition.
    pub(crate) fn lasts(&self, currency: &str) -> Option<bool> {
        let id = self.current_id(Table::Currencies, currency);
        self.tables().currencies.iter().flatten().find(|it| it.id == id).map(|it| it.lasts)
    }

    pub(crate) fn offer(&self, id: &str) -> Option<&Offer> {
        let id = self.current_id(Table::Offers, id);
        self.tables().offers.iter().flatten().find(|it| it.id == id)
    }

    /// Who carries an item, if it is a relic.
    pub fn bearer(&self, item: &str) -> Option<Bearer> {
        self.relic(item).map(|(_, bearer)| bearer)
    }

    pub(crate) fn relic(&self, item: &str) -> Option<(BuffIndex, Bearer)> {
        let item = self.current_id(Table::Items, item);
        let buff = self.tables().items.iter().find(|known| known.id == item)?.relic?;
        Some((buff, if self.tables()[buff].kind == BuffKind::PartyRelic { Bearer::Party } else { Bearer::Member }))
    }

    /// The highest level of a character, a weapon or a soul. It is 1 for anything else.
    pub fn highest_level(&self, table: Table, id: &str) -> usize {
        1 + match table {
            Table::Characters => {
                self.unit(id).and_then(|it| it.character.as_ref()?.levels.as_ref()).map_or(0, Vec::len)
            }
            _ => self.skill(table, self.current_id(table, id)).map_or(0, |first| self.higher_levels(first).count()),
        }
    }

    /// The weapon or the soul that a character has with no build.
    pub fn own_skill(&self, character: &str, table: Table) -> Option<&str> {
        let unit = self.unit(character)?;
        let skill = if table == Table::Souls { unit.character.as_ref()?.soul } else { unit.weapon() };
        Some(&self.tables()[skill?].id)
    }

    /// From level 2 on.
    pub(crate) fn higher_levels(&self, first: SkillIndex) -> impl Iterator<Item = SkillIndex> + Clone {
        let skills = (0..).map(SkillIndex::from).zip(&self.tables().skills);
        skills.filter(move |(_, it)| it.first_level == Some(first)).map(|(index, _)| index)
    }

    /// Intents, weapons and souls share one list, and only a skill's routine says which table it came from.
    fn skills(&self, table: Table) -> impl Iterator<Item = (SkillIndex, &Skill)> {
        let (tables, key) = (self.tables(), table.key());
        tables
            .each::<SkillIndex>()
            .filter(move |(_, it)| it.first_level.is_none() && tables[it.action].source.starts_with(key))
    }

    pub(crate) fn skill(&self, table: Table, id: &str) -> Option<SkillIndex> {
        self.skills(table).find(|(_, skill)| skill.id == id).map(|(index, _)| index)
    }

    fn unit(&self, id: &str) -> Option<&Unit> {
        let id = self.current_id(Table::Units, id);
        self.tables().units.iter().find(|unit| unit.id == id)
    }

    /// Of any table but the encounters, which are read one at a time.
    fn definitions(&self, table: Table) -> Vec<About<'_>> {
        let tables = self.tables();
        macro_rules! about {
            ($list:expr) => {
                $list.map(|it| About::new(&it.id, &it.info)).collect()
            };
        }
        match table {
            Table::Units | Table::Characters => {
                let named = tables.units.iter().filter(|unit| !unit.id.is_empty());
                about!(named.filter(|unit| unit.character.is_some() == (table == Table::Characters)))
            }
            Table::Intents | Table::Weapons | Table::Souls => {
                about!(self.skills(table).map(|(_, skill)| skill))
            }
            // The buffs that `global_add_stat` gives come last, under the ids of their attributes.
            Table::Buffs => {
                let givers = tables.attributes.iter().filter(|it| it.trigger == Trigger::GlobalAddStat);
                let first_given = givers.flat_map(|it| &it.subjects).min();
                let own = tables.buffs.iter().take(first_given.map_or(usize::MAX, |&index| index as usize));
                about!(own.filter(|it| it.kind == BuffKind::Plain))
            }
            Table::Unlocks => about!(tables.unlocks.iter()),
            Table::Cards => about!(tables.cards.iter()),
            Table::Formations => about!(tables.formations.iter()),
            Table::Items => about!(tables.items.iter()),
            Table::Curses => about!(tables.curses.iter()),
            Table::Scripts => about!(tables.scripts.iter()),
            Table::Attributes => about!(tables.attributes.iter()),
            Table::Commands => about!(tables.commands.iter()),
            Table::ChargeStyles => about!(tables.charge_styles.iter()),
            Table::Drills => about!(tables.drills.iter()),
            Table::Expectations => about!(tables.expectations.iter()),
            Table::Campaigns => about!(tables.campaigns.iter().flatten()),
            Table::Translations => about!(tables.translations.iter().flatten()),
            Table::Offers => about!(tables.offers.iter().flatten()),
            Table::Currencies => about!(tables.currencies.iter().flatten()),
            Table::Players => about!(tables.players.iter().flatten()),
            Table::Tables => about!(tables.own_tables.iter().flatten()),
            Table::Own(_) => about!(self.own_table(table.key()).iter().flat_map(|it| &it.rows)),
            Table::Encounters => Vec::new(),
        }
    }
}
