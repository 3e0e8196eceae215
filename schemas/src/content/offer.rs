//! Decisions between fights: drafts, shops, events and rests, and the currencies that pay for them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CardId, CharacterId, CurrencyId, CurseId, Dict, Id, ItemId, RelicId, SoulId, Speech, WeaponId};
use crate::Table;

/// The currency that enemies drop. It needs no definition.
pub const COINS: &str = "coins";

record! {
    /// Something to pay with.
    Currency {
        /// Whether the player keeps it after a run. If not, each run starts with none.
        lasts: bool = true,
    }
}

record! {
    /// A decision between fights. Its `description` is what the player reads above the options.
    Offer requires ["options"] {
        /// How many options may be taken, and whether all may be declined.
        kind: OfferKind = OfferKind::Draft,
        /// How many of the options are drawn for the player to see. Absent means that all are shown.
        #[schemars(range(min = 1, max = 20))]
        shows: Option<u32>,
        /// What may be taken.
        #[schemars(length(min = 1, max = 200))]
        options: Vec<OfferOption>,
    }
}

words! {
    /// How an offer is answered.
    OfferKind in pack {
        /// The player takes one option, or none.
        Draft = "draft",
        /// The player takes any number, each once.
        Shop = "shop",
        /// The player must take one, if any can be taken.
        Event = "event",
        /// The player takes one, or none. A game shows it as a place to recover.
        Rest = "rest",
    }
}

record! {
    /// One thing that the player may take.
    OfferOption {
        /// How saves and reports know it. The default is the first thing that it gives.
        id: Option<Id>,
        /// What the player reads. It is translated as a spoken line is.
        text: Option<Speech>,
        /// Its outcome.
        #[schemars(length(max = 16))]
        gives: Vec<Gift>,
        /// The amount of each currency that it costs.
        price: Dict<CurrencyId, u32>,
        /// The percent of its full HP that each standing member loses. Nobody falls by it.
        #[schemars(range(max = 100))]
        #[schemars(extend("x-unit" = "percent"))]
        hp_cost: u32,
        /// What the run must have, and keeps.
        #[schemars(length(max = 16))]
        requires: Vec<Requirement>,
        /// How likely it is to be drawn. A weight of 2 is drawn twice as often as one of 1.
        #[schemars(range(min = 1, max = 1_000_000))]
        weight: u32 = 1,
    }
}

/// One part of an outcome. What is for a single member goes to the one that the player picks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Gift {
    /// A card joins the party's.
    Card {
        /// The card.
        card: CardId,
    },
    /// A relic for the run, or any other item for the player to keep.
    Item {
        /// The item.
        item: ItemId,
    },
    /// A member gets a second weapon, in place of any that it has.
    Weapon {
        /// The weapon.
        weapon: WeaponId,
    },
    /// A member gets another soul.
    Soul {
        /// The soul.
        soul: SoulId,
    },
    /// A character joins the party. In a full party it takes a member's place.
    Member {
        /// The character.
        member: CharacterId,
    },
    /// A member, or a part of its build, gains a level.
    Level {
        /// What gains it.
        level: Leveled,
    },
    /// An amount of a currency.
    Currency {
        /// The currency.
        currency: CurrencyId,
        /// How much.
        #[schemars(range(min = 1))]
        amount: u32,
    },
    /// The party recovers.
    Heal {
        /// The percent of its full HP that each standing member regains.
        #[schemars(range(max = 100))]
        #[schemars(extend("x-unit" = "percent"))]
        heal_percent: u32,
        /// Whether the fallen get up first.
        #[serde(default)]
        revive: bool,
    },
}

words! {
    /// What can gain a level.
    Leveled {
        /// The character itself.
        Character = "character",
        /// Its first weapon.
        Weapon = "weapon",
        /// Its second weapon.
        SecondWeapon = "second_weapon",
        /// Its soul.
        Soul = "soul",
    }
}

/// Something that a run must have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Requirement {
    /// A character stands in the party.
    Member {
        /// The character.
        member: CharacterId,
    },
    /// The party has a card.
    Card {
        /// The card.
        card: CardId,
    },
    /// The party or a member carries a relic.
    Relic {
        /// The relic.
        relic: RelicId,
    },
    /// The run was started with a curse.
    Curse {
        /// The curse.
        curse: CurseId,
    },
    /// The player has at least so much of a currency.
    Currency {
        /// The currency.
        currency: CurrencyId,
        /// How much.
        #[schemars(range(min = 1))]
        amount: u32,
    },
}

words! {
    /// What an option gives or requires, as a game is told it.
    GoodsKind in pack {
        /// A card.
        Card = "card",
        /// An item, which may be a relic.
        Item = "item",
        /// A second weapon.
        Weapon = "weapon",
        /// A soul.
        Soul = "soul",
        /// A character.
        Member = "member",
        /// A curse.
        Curse = "curse",
        /// An amount of a currency.
        Currency = "currency",
        /// A character's level.
        Level = "level",
        /// A level of its first weapon.
        WeaponLevel = "weapon_level",
        /// A level of its second weapon.
        SecondWeaponLevel = "second_weapon_level",
        /// A level of its soul.
        SoulLevel = "soul_level",
        /// The fallen get up.
        Revive = "revive",
        /// The amount is the percent of its HP that each member regains.
        Heal = "heal",
    }
}

impl GoodsKind {
    /// The table that has the id of such goods.
    pub fn table(self) -> Option<Table> {
        Some(match self {
            Self::Card => Table::Cards,
            Self::Item => Table::Items,
            Self::Weapon => Table::Weapons,
            Self::Soul => Table::Souls,
            Self::Member => Table::Characters,
            Self::Curse => Table::Curses,
            Self::Currency => Table::Currencies,
            _ => return None,
        })
    }
}

/// A gift or a requirement, all in one shape.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Goods {
    pub kind: GoodsKind,
    /// Empty for a level, and for recovering.
    pub id: String,
    pub amount: u32,
}

fn goods(kind: GoodsKind, id: &str, amount: u32) -> Goods {
    Goods { kind, id: id.into(), amount }
}

impl Gift {
    /// With the key that holds its id.
    pub fn goods(&self) -> (Vec<Goods>, &'static str) {
        let one = |kind: GoodsKind, id: &str, amount| (vec![goods(kind, id, amount)], kind.word());
        match self {
            Self::Card { card } => one(GoodsKind::Card, card, 1),
            Self::Item { item } => one(GoodsKind::Item, item, 1),
            Self::Weapon { weapon } => one(GoodsKind::Weapon, weapon, 1),
            Self::Soul { soul } => one(GoodsKind::Soul, soul, 1),
            Self::Member { member } => one(GoodsKind::Member, member, 1),
            Self::Currency { currency, amount } => one(GoodsKind::Currency, currency, *amount),
            Self::Level { level: Leveled::Character } => one(GoodsKind::Level, "", 1),
            Self::Level { level: Leveled::Weapon } => one(GoodsKind::WeaponLevel, "", 1),
            Self::Level { level: Leveled::SecondWeapon } => one(GoodsKind::SecondWeaponLevel, "", 1),
            Self::Level { level: Leveled::Soul } => one(GoodsKind::SoulLevel, "", 1),
            Self::Heal { heal_percent, revive } => {
                let revival = revive.then(|| goods(GoodsKind::Revive, "", 1));
                let healing = (*heal_percent > 0).then(|| goods(GoodsKind::Heal, "", *heal_percent));
                (revival.into_iter().chain(healing).collect(), "heal_percent")
            }
        }
    }
}

impl Requirement {
    /// With the key that holds its id.
    pub fn goods(&self) -> (Goods, &'static str) {
        match self {
            Self::Member { member } => (goods(GoodsKind::Member, member, 1), "member"),
            Self::Card { card } => (goods(GoodsKind::Card, card, 1), "card"),
            Self::Relic { relic } => (goods(GoodsKind::Item, relic, 1), "relic"),
            Self::Curse { curse } => (goods(GoodsKind::Curse, curse, 1), "curse"),
            Self::Currency { currency, amount } => (goods(GoodsKind::Currency, currency, *amount), "currency"),
        }
    }
}

impl OfferOption {
    pub fn goods(&self) -> impl Iterator<Item = Goods> {
        self.gives.iter().flat_map(|gift| gift.goods().0)
    }
}

impl Offer {
    /// The id of each option. `current` gives the id that a definition has now.
    pub fn option_ids(&self, current: impl Fn(Table, &str) -> String) -> Vec<String> {
        let mut ids = Vec::from_iter(self.options.iter().map(|it| it.id.as_deref().unwrap_or_default().to_owned()));
        for (at, option) in self.options.iter().enumerate().filter(|(_, it)| it.id.is_none()) {
            let name = |it: Goods| it.kind.table().map_or(it.kind.word().into(), |table| current(table, &it.id));
            let stem = option.goods().next().map_or("nothing".into(), name);
            let mut free = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
            ids[at] = free.find(|id| !ids.contains(id)).unwrap_or_default();
        }
        ids
    }
}
