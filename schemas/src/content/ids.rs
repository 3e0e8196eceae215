//! Ids, and references to the definitions of each table.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark, is_nfc};

use crate::{Table, pack};

/// The form in which ids are compared.
pub fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { Cow::Owned(text.nfc().collect()) }
}

/// Whether `text` holds only what an id may: letters and digits of any script, `_`, `-` and `.`.
pub fn is_id(text: &str) -> bool {
    let allowed = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.') || is_combining_mark(c);
    !text.is_empty() && text.chars().all(allowed) && text.chars().count() <= MAX_ID_CHARS
}

/// The longest id, and the longest name or label in a script.
pub const MAX_ID_CHARS: usize = 200;

/// Lets all that is not ASCII through, since `\p{…}` is not in every validator. [`is_id`] is exact.
const ID_PATTERN: &str = r"^[^\x00-\x2c/:-@\[-\^`{-\x7f]+$";

fn normalized(text: String) -> String {
    match nfc(&text) {
        Cow::Owned(changed) => changed,
        Cow::Borrowed(_) => text,
    }
}

string_type! {
    /// Letters and digits of any script, `_`, `-` and `.`.
    Id, normalized, { "pattern": ID_PATTERN, "maxLength": MAX_ID_CHARS }
}

string_type! {
    /// A stat, a built-in passive or the id of an attribute.
    StatId, normalized, { "minLength": 1 }
}

/// The id of a definition in a known table.
pub trait Reference: std::ops::Deref<Target = str> {
    const TABLE: Table;
    /// How a pack refers to it.
    type Index: From<u32>;
}

macro_rules! references {
    ($(#[doc = $doc:literal] $name:ident => $table:ident as $index:ty,)*) => {
        $(
            string_type! { #[doc = $doc] $name, normalized, { "minLength": 1 } }

            impl Reference for $name {
                const TABLE: Table = Table::$table;
                type Index = $index;
            }
        )*

        /// The table that the schema of this name refers to.
        pub(crate) fn table_referred_to_by(type_name: &str) -> Option<Table> {
            match type_name {
                $(stringify!($name) => Some(Table::$table),)*
                _ => None,
            }
        }
    };
}

references! {
    /// The id of a unit or a character.
    UnitId => Units as pack::UnitDefinitionIndex,
    /// The id of a character.
    CharacterId => Characters as pack::UnitDefinitionIndex,
    /// The id of an intent.
    IntentId => Intents as pack::SkillIndex,
    /// The id of a buff.
    BuffId => Buffs as pack::BuffIndex,
    /// The id of a card.
    CardId => Cards as pack::CardIndex,
    /// The id of an encounter.
    EncounterId => Encounters as u32,
    /// The id of a campaign.
    CampaignId => Campaigns as u32,
    /// The id of an offer.
    OfferId => Offers as u32,
    /// The id of a currency, or `coins`.
    CurrencyId => Currencies as u32,
    /// The id of a simulated player of the project's own.
    PlayerId => Players as u32,
    /// The id of an unlock.
    UnlockId => Unlocks as u32,
    /// The id of a weapon.
    WeaponId => Weapons as pack::SkillIndex,
    /// The id of a soul skill.
    SoulId => Souls as pack::SkillIndex,
    /// The id of an item.
    ItemId => Items as pack::ItemIndex,
    /// The id of an item that is a relic.
    RelicId => Items as pack::ItemIndex,
    /// The id of a curse.
    CurseId => Curses as pack::CurseIndex,
    /// The id of a script: a key of `scripts`, or the name of a `.hgs` file.
    ScriptId => Scripts as pack::ScriptIndex,
    /// The id of a charge style.
    ChargeStyleId => ChargeStyles as pack::ChargeStyleIndex,
}
