//! What a merge must know of each type: what makes an item of a list itself, and which keys are one value.

use super::Shape;

/// How two people's changes to values of one type are joined.
#[derive(Clone, Copy, Debug, Default)]
pub struct Merging {
    /// Sets of keys, the most telling first. Two versions of an item that agree on one set are the same item.
    /// An item that has none of these keys is known only by its kind and its neighbours.
    pub identities: &'static [&'static [&'static str]],
    /// Sets of keys that make sense only together, so that both sides may not each change a part of one.
    pub together: &'static [&'static [&'static str]],
    /// Whether a list may hold it twice, so that two equal additions are two.
    pub repeats: bool,
    /// Whether its place among the others is part of its meaning.
    pub is_ordered: bool,
}

const CELL: &[&str] = &["side", "col", "row"];
const UNIQUE: Merging = Merging { identities: &[], together: &[], repeats: false, is_ordered: false };
const SEQUENCE: Merging = Merging { repeats: true, is_ordered: true, ..UNIQUE };

pub const MERGED_TYPES: &[(&str, Merging)] = &[
    ("ArgumentType", SEQUENCE),
    ("Attack", Merging { identities: &[&["frame", "enemy"]], ..UNIQUE }),
    ("Bounds", Merging { together: &[&["min", "max"]], ..UNIQUE }),
    ("CampaignStage", Merging { identities: &[&["fight"], &["offer"]], ..SEQUENCE }),
    ("CardId", Merging { repeats: true, ..UNIQUE }),
    ("Cell", Merging { together: &[&["col", "row"]], ..UNIQUE }),
    ("CharacterLevel", SEQUENCE),
    ("Draw", Merging { identities: &[&["encounter"], &["offer"]], ..UNIQUE }),
    ("Emitter", Merging { identities: &[&["id"]], together: &[&["side", "row"]], ..UNIQUE }),
    ("Expectation", Merging { together: &[&["encounter", "campaign"], &["unlock", "runs"]], ..UNIQUE }),
    ("Foe", Merging { identities: &[&["id"]], ..UNIQUE }),
    ("Gift", Merging { identities: &[&["currency"]], ..SEQUENCE }),
    ("Goal", Merging { identities: &[&["kill"], &["capture"], &["purchase"], &["unlocked"]], ..UNIQUE }),
    ("IntentId", SEQUENCE),
    ("ItemId", Merging { repeats: true, ..UNIQUE }),
    ("Member", Merging { identities: &[&["character"]], ..UNIQUE }),
    ("OfferOption", Merging { identities: &[&["id"], &["text"], &["gives"]], ..UNIQUE }),
    ("Phase", Merging { identities: &[&["hp_percent"], &["steps"]], ..UNIQUE }),
    (
        "Placement",
        Merging {
            identities: &[&["id"], &["unit", "side", "col", "row"], &["unit", "side"], CELL],
            together: &[CELL, &["unit", "figures"], &["unit", "weapon"]],
            ..UNIQUE
        },
    ),
    ("Play", SEQUENCE),
    ("Post", Merging { identities: &[&["col", "row"], &["role"]], together: &[&["col", "row"]], ..UNIQUE }),
    ("Reaction", Merging { identities: &[&["steps"], &["when"]], ..UNIQUE }),
    ("RelicId", Merging { repeats: true, ..UNIQUE }),
    ("Requirement", Merging { identities: &[&["currency"]], ..UNIQUE }),
    ("Route", Merging { identities: &[&["encounter"], &["offer"]], ..UNIQUE }),
    ("SkillLevel", SEQUENCE),
    ("Stage", Merging { identities: &[&["frame"], &["power"]], ..UNIQUE }),
    ("Step", Merging { together: &[&["amount", "expr"]], ..SEQUENCE }),
    ("Wall", Merging { identities: &[&["from"], &["to"]], together: &[&["from", "to"]], ..UNIQUE }),
    ("Wave", SEQUENCE),
    (
        "Zone",
        Merging {
            identities: &[&["kind", "side", "col", "row"], &["kind", "side"], CELL],
            together: &[CELL],
            ..UNIQUE
        },
    ),
];

impl Shape {
    pub fn merging(self) -> Merging {
        MERGED_TYPES.iter().find(|(name, _)| Some(*name) == self.type_name()).map_or(UNIQUE, |(_, merging)| *merging)
    }
}
