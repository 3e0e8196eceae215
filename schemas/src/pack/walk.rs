//! Visits every reference in a part of a pack. The code for each pack type is generated.

use super::generated::halfgrid::*;
use super::index::List;

/// What a walk meets.
pub enum Part<'a> {
    Index(List, u32),
    /// A text that events repeat.
    Brief(&'a str),
    /// Something that a runtime of an earlier format would play wrongly.
    Format(u32),
}

pub trait Walk {
    fn walk(&self, visit: &mut impl FnMut(Part));

    fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32));
}

impl Walk for String {
    fn walk(&self, visit: &mut impl FnMut(Part)) {
        visit(Part::Brief(self));
    }

    fn renumber(&mut self, _: &mut impl FnMut(List, &mut u32)) {}
}

impl<T: Walk> Walk for Box<T> {
    fn walk(&self, visit: &mut impl FnMut(Part)) {
        T::walk(self, visit);
    }

    fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
        T::renumber(self, change);
    }
}

macro_rules! containers {
    ($($container:ident),*) => {$(
        impl<T: Walk> Walk for $container<T> {
            fn walk(&self, visit: &mut impl FnMut(Part)) {
                self.iter().for_each(|it| it.walk(visit));
            }

            fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
                self.iter_mut().for_each(|it| it.renumber(change));
            }
        }

        impl VaryingIndex for $container<u32> {
            fn walk_into(&self, list: List, visit: &mut impl FnMut(Part)) {
                self.iter().for_each(|it| it.walk_into(list, visit));
            }

            fn renumber_into(&mut self, list: List, change: &mut impl FnMut(List, &mut u32)) {
                self.iter_mut().for_each(|it| change(list, it));
            }
        }
    )*};
}

containers!(Vec, Option);

macro_rules! defaults {
    ($($word:ident::$first:ident),*) => {$(
        impl Default for $word {
            fn default() -> Self {
                Self::$first
            }
        }
    )*};
}

defaults!(Aim::Ally, BuffKind::Plain, IntentOrder::Same, TimeGoal::Usual);

pub(super) fn is_set<T: Default + PartialEq>(field: &T) -> bool {
    *field != T::default()
}

/// A field whose list depends on the fields beside it. The methods `list_of_…` below say how.
pub(super) trait VaryingIndex {
    fn walk_into(&self, list: List, visit: &mut impl FnMut(Part));

    fn renumber_into(&mut self, list: List, change: &mut impl FnMut(List, &mut u32));
}

impl VaryingIndex for u32 {
    fn walk_into(&self, list: List, visit: &mut impl FnMut(Part)) {
        visit(Part::Index(list, *self));
    }

    fn renumber_into(&mut self, list: List, change: &mut impl FnMut(List, &mut u32)) {
        change(list, self);
    }
}

impl Term {
    pub(super) fn list_of_index(&self) -> Option<List> {
        use TermKind::*;
        match self.kind {
            Stat | AimStat => Some(List::Stats),
            Stacks | AimStacks => Some(List::Buffs),
            Variable => Some(List::Variables),
            UnitCount => Some(List::Names),
            Query => Some(List::Queries),
            Constant | Add | Subtract | Multiply | Divide | Remainder | Power | Negate | Min | Max | Random | Equal
            | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | And | Or | Attack | HpPercent
            | AimHpPercent | HitDamage | Overlay | AttributeValue | Turn => None,
        }
    }
}

impl Range {
    pub(super) fn list_of_tag(&self) -> Option<List> {
        (self.priority == Priority::Tag).then_some(List::Names)
    }
}

impl Modifier {
    pub(super) fn list_of_stat(&self) -> Option<List> {
        Some(List::Stats)
    }
}

impl Block {
    pub(super) fn list_of_subject(&self) -> Option<List> {
        Some(if self.trigger == BlockTrigger::OnTimer { List::Names } else { List::Skills })
    }
}

impl Attribute {
    pub(super) fn list_of_subjects(&self) -> Option<List> {
        Some(match self.trigger {
            Trigger::Cmd => List::Scripts,
            Trigger::WeekGetitem => List::Items,
            _ => List::Buffs,
        })
    }
}

impl Goal {
    pub(super) fn list_of_subject(&self) -> Option<List> {
        match self.kind {
            GoalKind::Kill | GoalKind::Capture | GoalKind::Unlocked => Some(List::Units),
            GoalKind::Purchase => Some(List::Items),
            GoalKind::CursesUnlocked | GoalKind::ClearWithCurses | GoalKind::All | GoalKind::Any => None,
        }
    }
}
