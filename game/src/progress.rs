//! A player's progress, and what it unlocks.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use halfgrid_schemas::content::COINS;
use halfgrid_schemas::pack::{self, GoalKind, Trigger};
use halfgrid_schemas::{Num, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Pack;

pub(crate) type Counts = BTreeMap<String, u64>;

/// What a battle gave the player. Units are counted by their ids.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Spoils {
    pub kills: Counts,
    pub captures: Counts,
    pub coins: u64,
    /// The one that the battle was played on, whose unlocks these count toward.
    #[serde(skip)]
    pub(crate) pack: Option<Pack>,
}

impl PartialEq for Spoils {
    fn eq(&self, other: &Self) -> bool {
        (&self.kills, &self.captures, self.coins) == (&other.kills, &other.captures, other.coins)
    }
}

/// All that a player has done that unlocks can ask about. It holds ids, so it outlives any one pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Progress {
    pub kills: Counts,
    pub captures: Counts,
    /// The amount of each currency.
    pub wallet: Counts,
    /// The items that have ever been bought.
    pub purchases: BTreeSet<String>,
    /// The items in hand.
    pub items: Counts,
    /// The curses that are unlocked.
    pub curses: BTreeSet<String>,
    /// The most curses that a cleared run has had at once.
    pub cleared_with_curses: u64,
    /// The characters that the player has had. No later condition takes one back.
    pub unlocked: BTreeSet<String>,
}

/// Why an item can't be bought.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PurchaseError {
    #[error("the pack has no item `{0}`")]
    NoItem(String),
    #[error("it costs {price} {currency}, and the player has {have}")]
    TooCostly { price: u64, currency: String, have: u64 },
}

/// How near one unlock is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct UnlockStatus {
    pub unlock: String,
    pub character: String,
    pub unlocked: bool,
    pub goal: GoalStatus,
}

/// How near one goal is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct GoalStatus {
    pub text: String,
    pub have: u64,
    pub need: u64,
    /// From 0 to 1.
    pub share: f64,
    /// The goals that `all` or `any` joins.
    pub parts: Vec<GoalStatus>,
}

/// What a player would do on purpose to earn the characters that are still locked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    /// The items that they have yet to buy.
    pub items: BTreeSet<String>,
    /// The numbers of curses with which they have yet to clear a run.
    pub curses: BTreeSet<u64>,
}

impl GoalStatus {
    pub fn is_met(&self) -> bool {
        self.have >= self.need
    }
}

pub(crate) fn add(counts: &mut Counts, id: &str, amount: u64) {
    let count = counts.entry(id.into()).or_default();
    *count = count.saturating_add(amount);
}

impl Progress {
    /// Takes on the ids that `pack` has now, and notes the characters that it gives. All that adds to the progress does
    /// this too. Call it on opening a pack, so that a character that an easier condition has given stays as well.
    pub fn update(&mut self, pack: &Pack) {
        self.follow(pack);
        for id in self.roster(pack) {
            if !self.unlocked.contains(id) {
                self.unlocked.insert(id.into());
            }
        }
    }

    pub(crate) fn follow(&mut self, pack: &Pack) {
        if let Cow::Owned(followed) = self.followed(pack) {
            *self = followed;
        }
    }

    /// What is gone from the pack is kept, since it may come back, as a mod's things do.
    fn followed(&self, pack: &Pack) -> Cow<'_, Self> {
        pack.followed(self, |it| {
            let counts = [
                (Table::Units, &mut it.kills),
                (Table::Units, &mut it.captures),
                (Table::Items, &mut it.items),
                (Table::Currencies, &mut it.wallet),
            ];
            for (table, counts) in counts {
                for (id, count) in std::mem::take(counts) {
                    add(counts, pack.current_id(table, &id), count);
                }
            }
            let sets =
                [(Table::Items, &mut it.purchases), (Table::Curses, &mut it.curses), (Table::Units, &mut it.unlocked)];
            for (table, ids) in sets {
                *ids = ids.iter().map(|id| pack.current_id(table, id).into()).collect();
            }
        })
    }

    pub(crate) fn has_curse(&self, pack: &Pack, curse: &str) -> bool {
        self.curses.iter().any(|id| pack.current_id(Table::Curses, id) == curse)
    }

    /// Adds a battle's kills and captures, and its coins unless those last only for a run.
    pub fn add_battle(&mut self, spoils: &Spoils) {
        for (unit, &count) in &spoils.kills {
            add(&mut self.kills, unit, count);
        }
        for (unit, &count) in &spoils.captures {
            add(&mut self.captures, unit, count);
        }
        if spoils.pack.as_ref().and_then(|pack| pack.lasts(COINS)) != Some(false) {
            add(&mut self.wallet, COINS, spoils.coins);
        }
        spoils.pack.iter().for_each(|pack| self.update(pack));
    }

    /// Notes that a run was cleared with so many curses at once.
    pub fn clear_run(&mut self, pack: &Pack, curses: u64) {
        self.cleared_with_curses = self.cleared_with_curses.max(curses);
        self.update(pack);
    }

    pub fn buy(&mut self, pack: &Pack, item: &str) -> Result<(), PurchaseError> {
        self.update(pack);
        let (price, currency) = pack.price(item).ok_or_else(|| PurchaseError::NoItem(item.into()))?;
        let price = u64::from(price);
        let currency = currency.to_owned();
        let have = self.wallet.get(&currency).copied().unwrap_or(0);
        let left =
            have.checked_sub(price).ok_or(PurchaseError::TooCostly { price, currency: currency.clone(), have })?;
        self.wallet.insert(currency, left);
        self.purchases.insert(item.into());
        add(&mut self.items, item, 1);
        self.update(pack);
        Ok(())
    }

    /// Gives the items of the `week_getitem` attributes of `player`, a unit's id: as many of each as the value says.
    pub fn pass_week(&mut self, pack: &Pack, player: &str) {
        let (tables, player) = (pack.tables(), pack.current_id(Table::Units, player));
        self.update(pack);
        for modifier in tables.units.iter().filter(|unit| unit.id == player).flat_map(|unit| &unit.attributes) {
            let attribute = pack::AttributeIndex::of_stat(modifier.stat).map(|index| &tables[index]);
            let gift = attribute.filter(|it| it.trigger == Trigger::WeekGetitem);
            let count = Num::from(modifier.value).round();
            for &item in gift.iter().flat_map(|gift| &gift.subjects).filter(|_| count > 0) {
                add(&mut self.items, &tables[pack::ItemIndex::from(item)].id, count as u64);
            }
        }
    }

    /// The ids of the characters that the player has.
    pub fn roster<'a>(&self, pack: &'a Pack) -> Vec<&'a str> {
        let units = pack.tables().units.iter().zip(self.followed(pack).owned(pack.tables()));
        units.filter(|(unit, owned)| *owned && unit.character.is_some()).map(|(unit, _)| unit.id.as_str()).collect()
    }

    /// How near each unlock is.
    pub fn unlocks(&self, pack: &Pack) -> Vec<UnlockStatus> {
        let (tables, progress) = (pack.tables(), self.followed(pack));
        let owned = progress.owned(tables);
        let status = |unlock: &pack::Unlock| {
            let goal = progress.goal(tables, unlock, &owned, std::fmt::format)?;
            let character = tables[unlock.character].id.clone();
            let unlocked = goal.is_met() || progress.unlocked.contains(&character);
            Some(UnlockStatus { unlock: unlock.id.clone(), character, unlocked, goal })
        };
        tables.unlocks.iter().filter_map(status).collect()
    }

    pub fn wishes(&self, pack: &Pack) -> Wishes {
        let (tables, progress) = (pack.tables(), self.followed(pack));
        let owned = progress.owned(tables);
        let mut wishes = Wishes::default();
        for goal in tables.unlocks.iter().filter(|it| !owned[it.character.position()]).flat_map(|it| &it.goals) {
            if goal.kind == GoalKind::Purchase {
                let item = &tables[pack::ItemIndex::from(goal.subject)].id;
                wishes.items.extend((!progress.purchases.contains(item)).then(|| item.clone()));
            } else if goal.kind == GoalKind::ClearWithCurses && self.cleared_with_curses < goal.count.into() {
                wishes.curses.insert(goal.count.into());
            }
        }
        wishes
    }

    /// For each unit, whether no unlock names it, one that does is met, or the player has had it.
    fn owned(&self, tables: &pack::Pack) -> Vec<bool> {
        let mut owned = vec![true; tables.units.len()];
        let mut waiting_on = BTreeMap::<_, Vec<_>>::new();
        for unlock in &tables.unlocks {
            owned[unlock.character.position()] = self.unlocked.contains(&tables[unlock.character].id);
            let needs = unlock.goals.iter().filter(|goal| goal.kind == GoalKind::Unlocked);
            for goal in needs {
                waiting_on.entry(goal.subject as usize).or_default().push(unlock);
            }
        }
        let mut queue: Vec<_> = tables.unlocks.iter().collect();
        while let Some(unlock) = queue.pop() {
            let character = unlock.character.position();
            if !owned[character]
                && self.goal(tables, unlock, &owned, |_| String::new()).is_some_and(|goal| goal.is_met())
            {
                owned[character] = true;
                queue.extend(waiting_on.remove(&character).unwrap_or_default());
            }
        }
        owned
    }

    /// `word` makes the texts, which take longer than all else.
    fn goal(
        &self,
        tables: &pack::Pack,
        unlock: &pack::Unlock,
        owned: &[bool],
        word: fn(std::fmt::Arguments) -> String,
    ) -> Option<GoalStatus> {
        let mut stack = Vec::<GoalStatus>::new();
        for goal in &unlock.goals {
            let subject = goal.subject as usize;
            let count = u64::from(goal.count);
            let joins = matches!(goal.kind, GoalKind::All | GoalKind::Any);
            let parts = stack.split_off(stack.len() - if joins { goal.count as usize } else { 0 });
            let met = parts.iter().filter(|part| part.is_met()).count() as u64;
            let unit = || &tables.units[subject].id;
            let (text, have, need) = match goal.kind {
                GoalKind::Kill => {
                    (word(format_args!("kill {}", unit())), self.kills.get(unit()).copied().unwrap_or(0), count)
                }
                GoalKind::Capture => {
                    (word(format_args!("capture {}", unit())), self.captures.get(unit()).copied().unwrap_or(0), count)
                }
                GoalKind::Purchase => {
                    let pack::Item { id, price, currency, .. } = &tables.items[subject];
                    (word(format_args!("buy {id} for {price} {currency}")), self.purchases.contains(id).into(), 1)
                }
                GoalKind::CursesUnlocked => (
                    "unlock curses".into(),
                    tables.curses.iter().filter(|curse| self.curses.contains(&curse.id)).count() as u64,
                    count,
                ),
                GoalKind::ClearWithCurses => ("clear a run with curses".into(), self.cleared_with_curses, count),
                GoalKind::Unlocked => (word(format_args!("unlock {}", unit())), owned[subject].into(), 1),
                GoalKind::All => ("all of".into(), met, count),
                GoalKind::Any => ("any of".into(), met, 1),
            };
            let shares = parts.iter().map(|part| part.share);
            let share = match goal.kind {
                _ if have >= need => 1.0,
                GoalKind::All => shares.sum::<f64>() / need as f64,
                GoalKind::Any => shares.fold(0.0, f64::max),
                _ => have as f64 / need as f64,
            };
            stack.push(GoalStatus { text, have, need, share, parts });
        }
        stack.pop()
    }
}
