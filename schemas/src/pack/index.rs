//! An index type for each list of a pack, so that a buff's index can't be looked up among the skills.

use std::mem::MaybeUninit;

use planus::{Builder, VectorWrite, WriteAsDefault, WriteAsOptional};
use serde::{Deserialize, Serialize};

use super::generated::halfgrid::*;
use super::walk::{Part, Walk};

/// A position in one list of a pack.
pub trait ListIndex: Copy + From<u32> + Into<u32> {
    type Item;

    fn items(pack: &Pack) -> &[Self::Item];
}

macro_rules! indices {
    ($($index:ident: $list:ident = $field:ident of $item:ty,)*) => {
        /// A list of a pack that something refers into.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum List {
            /// The built-in stats, and then the attributes.
            Stats,
            $($list,)*
        }

        impl Pack {
            pub fn length_of(&self, list: List) -> usize {
                match list {
                    List::Stats => self.stats.len() + self.attributes.len(),
                    $(List::$list => self.$field.len(),)*
                }
            }
        }
        $(
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
            pub struct $index(u32);

            impl $index {
                #[inline]
                pub fn position(self) -> usize { self.0 as usize }
            }

            impl From<u32> for $index {
                #[inline]
                fn from(position: u32) -> Self { Self(position) }
            }

            impl From<$index> for u32 {
                #[inline]
                fn from(index: $index) -> Self { index.0 }
            }

            impl ListIndex for $index {
                type Item = $item;

                #[inline]
                fn items(pack: &Pack) -> &[$item] { &pack.$field }
            }

            impl Walk for $index {
                fn walk(&self, visit: &mut impl FnMut(Part)) { visit(Part::Index(List::$list, self.0)) }

                fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) { change(List::$list, &mut self.0) }
            }

            impl WriteAsDefault<u32, u32> for $index {
                type Prepared = u32;

                fn prepare(&self, _: &mut Builder, default: &u32) -> Option<u32> { (self.0 != *default).then_some(self.0) }
            }

            impl WriteAsOptional<u32> for $index {
                type Prepared = u32;

                fn prepare(&self, _: &mut Builder) -> Option<u32> { Some(self.0) }
            }

            // SAFETY: it is written exactly as its number is.
            unsafe impl VectorWrite<u32> for $index {
                const STRIDE: usize = size_of::<u32>();
                type Value = u32;

                fn prepare(&self, _: &mut Builder) -> u32 { self.0 }

                unsafe fn write_values(values: &[u32], bytes: *mut MaybeUninit<u8>, position: u32) {
                    // SAFETY: by this function's contract, which is the same.
                    unsafe { <u32 as VectorWrite<u32>>::write_values(values, bytes, position) }
                }
            }
        )*
    };
}

indices! {
    UnitDefinitionIndex: Units = units of Unit,
    SkillIndex: Skills = skills of Skill,
    BuffIndex: Buffs = buffs of Buff,
    CardIndex: Cards = cards of Card,
    ScriptIndex: Scripts = scripts of Script,
    AttributeIndex: Attributes = attributes of Attribute,
    CommandIndex: Commands = commands of Named,
    ItemIndex: Items = items of Item,
    CurseIndex: Curses = curses of Curse,
    ChargeStyleIndex: ChargeStyles = charge_styles of ChargeStyle,
    RoutineIndex: Routines = routines of Routine,
    QueryIndex: Queries = queries of Query,
    VariableIndex: Variables = variables of String,
    NameIndex: Names = names of String,
}

impl<I: ListIndex> std::ops::Index<I> for Pack {
    type Output = I::Item;

    #[inline]
    fn index(&self, index: I) -> &I::Item {
        &I::items(self)[index.into() as usize]
    }
}

impl Pack {
    /// Each item of a list, with its index.
    pub fn each<'a, I: ListIndex + 'a>(&'a self) -> impl Iterator<Item = (I, &'a I::Item)> + Clone {
        (0..).map(I::from).zip(I::items(self))
    }
}

impl AttributeIndex {
    /// `None` for a built-in stat.
    pub fn of_stat(stat: u32) -> Option<Self> {
        stat.checked_sub(crate::Stat::ALL.len() as u32).map(Self)
    }

    /// Its number in formulas and modifiers.
    pub fn stat(self) -> u32 {
        crate::Stat::ALL.len() as u32 + self.0
    }
}
