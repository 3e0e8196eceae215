//! What a host game, an editor or a policy can see of one unit.

use halfgrid_schemas::content::Status;
use halfgrid_schemas::pack::{self, Trigger};
use halfgrid_schemas::{Footprint, Num, Side, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use crate::About;
use crate::battle::state::{BattleRef, FOREVER, Fighter, Identity, Presence, Tally, UnitIndex};
use crate::battle::turn::period;

/// One unit of a battle.
#[derive(Clone, Copy)]
pub struct UnitView<'a> {
    pub(in crate::battle) field: BattleRef<'a>,
    pub(in crate::battle) index: UnitIndex,
}

/// A buff that a unit holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct BuffView<'a> {
    pub buff: &'a str,
    pub stacks: u32,
    /// The turn at whose end it expires, or `None` for the whole battle.
    pub until: Option<u32>,
}

/// A unit's active intent or weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntentView<'a> {
    pub id: &'a str,
    /// Whether `id` is a weapon's, and not an intent's.
    pub is_weapon: bool,
    /// Turns between actions.
    pub period: u32,
    /// Turns until the next.
    pub countdown: u32,
    /// Whether it keeps this intent after that, unless a step changes it.
    pub repeats: bool,
}

/// A `polymorph` or `name_prefix` attribute that is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LookView<'a> {
    pub attribute: &'a str,
    /// The parts of its condition.
    pub arguments: &'a [String],
}

impl<'a> UnitView<'a> {
    #[inline]
    pub(in crate::battle) fn fighter(self) -> &'a Fighter {
        self.field.unit(self.index)
    }

    #[inline]
    pub fn index(self) -> UnitIndex {
        self.index
    }

    /// What plays and events call it.
    pub fn id(self) -> String {
        self.field.id(self.index)
    }

    /// The unit or character that it is one of.
    pub fn about(self) -> About<'a> {
        let definition = self.field.definition(self.index);
        About::new(&definition.id, &definition.info)
    }

    /// Its name in `language`, after any `name_prefix` that is on.
    pub fn name(self, language: &str) -> String {
        let prefixes = self.look_attributes().filter(|look| look.trigger == Trigger::NamePrefix);
        let parts = prefixes.map(|prefix| About::new(&prefix.id, &prefix.info)).chain([self.about()]);
        parts.map(|part| part.name(language).to_owned()).collect::<Vec<_>>().join(" ")
    }

    fn look_attributes(self) -> impl Iterator<Item = &'a pack::Attribute> {
        let looks = self.field.state.extra_list(|extras| &extras.looks).iter().filter(move |look| look.0 == self.index);
        looks.map(move |look| &self.field.pack.tables[look.1])
    }

    pub fn looks(self) -> impl Iterator<Item = LookView<'a>> {
        self.look_attributes().map(|look| LookView { attribute: &look.id, arguments: &look.words })
    }

    /// Whether the encounter placed it, and it did not join later.
    pub fn is_placed(self) -> bool {
        self.fighter().identity == Identity::Placement
    }

    /// Whether a member of a party stands here, or would.
    pub fn is_slot(self) -> bool {
        self.field.placement(self.index).is_some_and(|it| it.slot)
    }

    /// The wave with which it arrives, or 0 if it has none.
    pub fn wave(self) -> u8 {
        self.field.wave(self.index)
    }

    /// Its position in the party, if it is one of that.
    pub fn member(self) -> Option<usize> {
        self.field.layout.seats.iter().position(|seat| seat.placement == self.index)
    }

    #[inline]
    pub fn side(self) -> Side {
        self.fighter().side
    }

    #[inline]
    pub fn presence(self) -> Presence {
        self.fighter().presence
    }

    #[inline]
    pub fn stands(self) -> bool {
        self.fighter().stands()
    }

    pub fn footprint(self) -> Footprint {
        self.fighter().at
    }

    #[inline]
    pub fn is_leader(self) -> bool {
        self.fighter().leader
    }

    /// Whether it is a boss compressed into two cells, which reaches the rows beside its own too.
    pub fn is_compressed(self) -> bool {
        self.fighter().compressed
    }

    #[inline]
    pub fn hp(self) -> i64 {
        self.fighter().hp
    }

    #[inline]
    pub fn max_hp(self) -> i64 {
        self.fighter().max_hp
    }

    #[inline]
    pub fn shield(self) -> i64 {
        self.fighter().shield
    }

    /// A stat as formulas read it now.
    #[inline]
    pub fn stat(self, stat: Stat) -> Num {
        self.field.formula_stat(self.index, stat as u32)
    }

    #[inline]
    pub(in crate::battle) fn skill(self) -> Option<&'a pack::Skill> {
        Some(&self.field.pack.tables[self.fighter().main_action()?.0])
    }

    #[inline]
    pub fn intent(self) -> Option<IntentView<'a>> {
        let (skill, countdown) = self.fighter().main_action()?;
        let skill = &self.field.pack.tables[skill];
        let is_weapon = self.field.pack.tables[skill.action].source.starts_with(crate::Table::Weapons.key());
        Some(IntentView {
            id: &skill.id,
            is_weapon,
            period: period(skill),
            countdown,
            repeats: !self.fighter().has_intent_order,
        })
    }

    /// The indices of the units that its intent would aim at, going by positions alone. Empty if it would idle.
    #[inline]
    pub fn aim(self) -> impl Iterator<Item = UnitIndex> + use<> {
        let acting = self.skill().filter(|skill| skill.aims && self.stands() && self.field.holds(self.index, skill));
        acting.map(|skill| self.field.targets(self.index, &skill.range)).unwrap_or_default().into_iter()
    }

    pub fn statuses(self) -> impl Iterator<Item = Status> {
        self.fighter().statuses.into_iter()
    }

    pub fn buffs(self) -> impl Iterator<Item = BuffView<'a>> {
        self.field.state.held.iter().filter(move |held| held.holder == self.index).filter_map(move |held| {
            let buff = &Some(&self.field.pack.tables[held.buff?]).filter(|it| it.kind == pack::BuffKind::Plain)?.id;
            Some(BuffView { buff, stacks: held.stacks, until: (held.until != FOREVER).then_some(held.until) })
        })
    }

    /// The yin-yang gauge, if it is a character.
    #[inline]
    pub fn gauge(self) -> Option<u8> {
        self.fighter().gauge
    }

    /// The resonance that it has gathered.
    pub fn resonance(self) -> Num {
        self.fighter().resonance
    }

    pub fn resonates(self) -> bool {
        self.field.resonates(self.index)
    }

    /// Whether its ethereal shield would cancel a hit in the next turn.
    pub fn is_warded(self) -> bool {
        self.field.is_warded(self.index, self.field.state.turn + 1)
    }

    #[inline]
    pub fn tally(self) -> Tally {
        self.fighter().tally
    }
}
