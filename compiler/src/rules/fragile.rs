//! `fragile`.

use halfgrid_schemas::content::Trigger;
use halfgrid_schemas::{Body, Code, Stat, Table};

use super::rule::Subject;
use crate::catalog::balance;
use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// One boss hit could end it. The mark is `rules.balance.fragile_hp`.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 60 }
    ///   }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 60, "passives": ["ethereal_shield"] }
    ///   }
    /// }
    /// ```
    Fragile: Definition(check)
}

fn helps_survive(catalog: &Catalog, passive: &str) -> bool {
    let is_built_in = matches!(Stat::from_word(passive), Some(Stat::EtherealShield | Stat::IgnoreHit));
    let Some(Entry { definition, .. }) = catalog.get(Table::Attributes, passive) else { return is_built_in };
    let revives = definition.body.as_ref().and_then(Body::attribute).is_some_and(|it| it.trigger == Trigger::OnDead);
    revives || definition.common.tags.contains(&"survival".into())
}

fn check(subject: &Subject) -> Vec<Finding> {
    let Some(character) = subject.body.character().filter(|_| subject.entry.definition.is_sound()) else {
        return Vec::new();
    };
    let hp = character.unit.hp;
    let is_helped =
        balance::passives(character).any(|(name, value)| value != 0.0 && helps_survive(subject.catalog, name));
    if hp > subject.catalog.rules.balance.fragile_hp || is_helped {
        return Vec::new();
    }
    let message = format!("`{}` has {hp} HP and no survival passive", subject.id);
    let help = "give it `ethereal_shield`, `ignore_hit`, or an attribute tagged `survival`";
    vec![Finding::new(Code::Fragile, At::top("hp").value(), message).help(help)]
}
