//! What a rule is, and what it may look at.

use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Body, Code, Rules, Side};

use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::parse::definition::Definition;
use crate::resolve::lowered::Lowered;
use crate::resolve::names::Names;
use crate::resolve::profile::Profile;

/// A design rule or a warning: its code, what `explain` says of it, and its checks.
pub struct Rule {
    pub code: Code,
    /// Markdown, each line of which starts with a space.
    pub explanation: &'static str,
    pub checks: &'static [Check],
}

pub enum Check {
    /// Of each definition that can be read, whatever its table.
    Definition(fn(&Subject) -> Vec<Finding>),
    /// Of each encounter. It is run again only when something in its [`Field`] has changed.
    Encounter(fn(&Field) -> Vec<Finding>),
    /// Of all definitions together.
    Project(for<'a> fn(&Project<'a>) -> Vec<Charge<'a>>),
}

/// A finding, and the definition that it is about.
pub type Charge<'a> = (&'a Entry, Finding);

pub struct Subject<'a> {
    pub id: &'a str,
    pub body: &'a Body,
    pub entry: &'a Entry,
    pub catalog: &'a Catalog,
}

pub struct Field<'a> {
    pub id: &'a str,
    pub encounter: &'a Encounter,
    /// Each placement's unit, if it is known.
    pub units: Vec<Option<&'a Profile>>,
    pub rules: &'a Rules,
    pub definition: &'a Definition,
    /// Whether something has been found that the runtime could not run. Rules that can't be lowered come first.
    pub is_broken: bool,
}

impl Field<'_> {
    /// False if the value there is a stand-in for one that the schema refused.
    pub fn knows(&self, at: At) -> bool {
        self.definition.is_sound() || !self.definition.is_tainted(&at.pointer())
    }

    /// The grid's size, if that is known.
    pub fn grid(&self) -> Option<u8> {
        self.knows(At::top("grid")).then_some(self.encounter.grid)
    }

    /// The placements whose cells are known, each with its position.
    pub fn placed(&self) -> impl Iterator<Item = (usize, &Placement)> + Clone {
        let is_known = |index: usize| {
            ["side", "col", "row", "size", "compressed", "wave"]
                .iter()
                .all(|key| self.knows(PLACEMENTS.index(index).key(key)))
        };
        self.encounter
            .placements
            .iter()
            .enumerate()
            .filter(move |&(index, _)| self.definition.is_sound() || is_known(index))
    }

    pub fn knows_waves(&self) -> bool {
        self.definition.is_sound()
            || (0..self.encounter.placements.len()).all(|index| self.knows(PLACEMENTS.index(index).key("wave")))
    }

    /// How many allies are placed, if every placement's side is known.
    pub fn allies(&self) -> Option<usize> {
        let placements = &self.encounter.placements;
        let knows_sides = (0..placements.len()).all(|index| self.knows(PLACEMENTS.index(index).key("side")));
        knows_sides.then(|| placements.iter().filter(|it| it.side == Side::Ally).count())
    }
}

pub const PLACEMENTS: At = At::Key(&At::Root, "placements");

pub struct Project<'a> {
    pub catalog: &'a Catalog,
    pub lowered: &'a Lowered,
    pub names: &'a Names<'a>,
    /// Whether some file or definition has an error that the runtime could not run past.
    pub is_broken: bool,
}

/// Declares the rule of a file: its explanation with a bad and a good example, then its code and its checks.
macro_rules! rule {
    ($(#[doc = $line:literal])* $code:ident: $($scope:ident($check:ident)),+) => {
        pub const RULE: $crate::rules::rule::Rule = $crate::rules::rule::Rule {
            code: halfgrid_schemas::Code::$code,
            explanation: concat!($($line, "\n"),*),
            checks: &[$($crate::rules::rule::Check::$scope($check)),+],
        };
    };
}
