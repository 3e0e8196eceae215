//! What a host game, an editor or a policy can see of one unit.

use halfgrid_schemas::content::Status;
use halfgrid_schemas::pack::{self, Rows, Trigger, When};
use halfgrid_schemas::{Footprint, Num, Side, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use super::Field;
use super::state::{FOREVER, Fighter, Identity, Ix, Presence, Tally};
use crate::About;

/// One unit of a battle.
#[derive(Clone, Copy)]
pub struct UnitView<'a> {
    pub(super) field: Field<'a>,
    pub(super) index: Ix,
}

/// A buff that a unit holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BuffView<'a> {
    pub buff: &'a str,
    pub stacks: u32,
    /// The turn at whose end it expires, or `None` for the whole battle.
    pub until: Option<u32>,
}

/// A unit's active intent or weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntentView<'a> {
    pub id: &'a str,
    /// Turns between actions.
    pub period: u32,
    /// Turns until the next.
    pub countdown: u32,
}

/// A `polymorph` or `name_prefix` attribute that is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LookView<'a> {
    pub attribute: &'a str,
    /// The parts of its condition.
    pub arguments: &'a [String],
}

impl<'a> UnitView<'a> {
    #[inline]
    pub(super) fn fighter(self) -> &'a Fighter {
        self.field.unit(self.index)
    }

    /// Its position among the battle's units. Placements come first, in their order.
    #[inline]
    pub fn index(self) -> u8 {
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
        let looks = self.field.state.noted(|notes| &notes.looks).iter().filter(move |look| look.0 == self.index);
        looks.map(move |look| &self.field.pack.tables.attributes[look.1 as usize])
    }

    pub fn looks(self) -> impl Iterator<Item = LookView<'a>> {
        self.look_attributes().map(|look| LookView { attribute: &look.id, arguments: &look.words })
    }

    /// Whether the encounter placed it, and it did not join later.
    pub fn is_placed(self) -> bool {
        matches!(self.fighter().identity, Identity::Placement(_))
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
        self.field.stage.seats.iter().position(|seat| seat.placement == self.index)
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
        self.field.read(self.index, stat as u32)
    }

    #[inline]
    pub(super) fn skill(self) -> Option<&'a pack::Skill> {
        Some(&self.field.pack.tables.skills[self.fighter().skill? as usize])
    }

    #[inline]
    pub fn intent(self) -> Option<IntentView<'a>> {
        let skill = self.skill()?;
        Some(IntentView { id: &skill.id, period: super::turn::period(skill), countdown: self.fighter().count })
    }

    /// The indices of the units that its intent would aim at, going by positions alone. Empty if it would idle.
    #[inline]
    pub fn aim(self) -> impl Iterator<Item = u8> + use<> {
        let acting = self.skill().filter(|skill| skill.aims && self.stands() && self.field.holds(self.index, skill));
        acting.map(|skill| self.field.targets(self.index, &skill.range)).unwrap_or_default().into_iter()
    }

    /// One bit, from the lowest, for each row of `side` in which another unit's move may change this one's [`Self::aim`].
    pub fn heeded_rows(self, side: Side) -> u8 {
        let me = self.fighter();
        let Some(skill) = self.skill().filter(|skill| skill.aims) else { return 0 };
        let looks_at_allies = matches!(skill.when, When::AllyInRow | When::AllyInFront | When::AllyBehind);
        match skill.range.rows {
            _ if me.is(Status::Confusion) => u8::MAX,
            _ if side == me.side => {
                if looks_at_allies {
                    u8::MAX
                } else {
                    0
                }
            }
            Rows::Same if !me.compressed && skill.when != When::EnemyInAdjacentRow => me.rows,
            Rows::Same | Rows::Adjacent | Rows::Cross => me.rows | me.rows << 1 | me.rows >> 1,
            Rows::All => u8::MAX,
        }
    }

    pub fn statuses(self) -> impl Iterator<Item = Status> {
        Status::ALL.iter().copied().filter(move |&status| self.fighter().is(status))
    }

    pub fn buffs(self) -> impl Iterator<Item = BuffView<'a>> {
        self.field.state.held.iter().filter(move |held| held.holder == self.index).filter_map(move |held| {
            let buff = &self.field.pack.tables.buffs[held.buff? as usize].id;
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
