//! What all sentences are made with.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::content::{Aim, Occasion, Trigger};
use halfgrid_schemas::{Body, Table};
use halfgrid_words::hangul::folded;
use halfgrid_words::say;

use super::amounts::Amounts;

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub workspace: &'a Workspace,
    /// The language of the content's names.
    pub language: &'a str,
    pub amounts: &'a Amounts,
    /// Whether the one who acts is a compressed boss.
    pub is_compressed: bool,
    pub target: Target,
}

/// Whom steps mean by their targets.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// Those that a range finds.
    InRange,
    /// What a card is aimed at, which stands for the unit itself too.
    Aimed(Aim),
    /// The other party of a reaction.
    Opponent(Occasion),
}

impl<'a> Teller<'a> {
    /// A definition's name, or its id if it has none or is gone.
    pub fn name<'n>(self, table: Table, id: &'n str) -> &'n str
    where
        'a: 'n,
    {
        let unnamed =
            if table == Table::Currencies && id == halfgrid_schemas::content::COINS { say!("coins") } else { id };
        self.workspace.definition(table, id).map_or(unnamed, |it| it.name(self.language))
    }

    /// For the steps of a card or a reaction, as it is written.
    pub fn within(self, holder: &serde_json::Value) -> Self {
        match (holder["aim"].as_str().and_then(Aim::from_word), holder["when"].as_str().and_then(Occasion::from_word)) {
            (Some(aim), _) => self.aiming(aim),
            (_, Some(occasion)) => self.reacting(occasion),
            _ => self,
        }
    }

    pub fn aiming(self, aim: Aim) -> Self {
        Self { target: if aim == Aim::Ally { Target::InRange } else { Target::Aimed(aim) }, ..self }
    }

    pub fn reacting(self, occasion: Occasion) -> Self {
        Self {
            target: if Trigger::from(occasion).has_opponent() { Target::Opponent(occasion) } else { Target::InRange },
            ..self
        }
    }

    /// A name, with a level if that is above the first.
    pub fn at_level(self, table: Table, id: &str, level: usize) -> String {
        let name = self.name(table, id);
        if level > 1 { say!("name-at-level", name, level) } else { name.into() }
    }

    pub fn names(self, table: Table, ids: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        ids.into_iter().map(|id| self.name(table, &id.to_string()).to_owned()).collect()
    }

    /// What lists are sorted by: the name, as in a dictionary. Fights keep the order of their ids, in which they are met.
    pub fn order(self, key: &Key) -> (Table, String) {
        (key.table, if key.table == Table::Encounters { String::new() } else { folded(self.name(key.table, &key.id)) })
    }

    pub fn body(self, key: &Key) -> Option<&'a Body> {
        self.workspace.definition(key.table, &key.id)?.body.as_ref()
    }
}

fn listed(items: &[String], join: impl Fn(String, &str) -> String) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => join(most.join(", "), last),
    }
}

/// "a, b and c".
pub fn all_of(items: &[String]) -> String {
    listed(items, |most, last| say!("list-and", most, last))
}

/// "a, b or c".
pub fn any_of(items: &[String]) -> String {
    listed(items, |most, last| say!("list-or", most, last))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
