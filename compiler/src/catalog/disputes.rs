//! Where two packages that know nothing of each other set the same value.

use std::fmt;

use halfgrid_schemas::content::EncounterList;
use halfgrid_schemas::{Code, Table};
use serde_json::{Value, json};

use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::pointer::join_pointer;

/// A value that two patches set differently.
pub struct Dispute {
    /// Where each patch writes it.
    pub in_later: String,
    pub in_earlier: String,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    LaterWins,
    /// What the earlier one has removed is not there for the later one to change.
    EarlierRemoved,
}

impl Dispute {
    fn at(pointer: String) -> Self {
        Self { in_later: pointer.clone(), in_earlier: pointer, verdict: Verdict::LaterWins }
    }

    /// `what` is the definition, or `rules`.
    pub fn finding(&self, what: impl fmt::Display, earlier: &str, later: &str) -> Finding {
        let (verdict, help) = match self.verdict {
            Verdict::LaterWins => (
                format!("`{later}` wins because it loads later"),
                "make one depend on the other, or load them in the order that you want",
            ),
            Verdict::EarlierRemoved => (format!("`{earlier}` wins because it removes it"), "load only one of them"),
        };
        let message = format!("`{earlier}` and `{later}` both set {what}{}, differently; {verdict}", self.in_later);
        Finding::new(Code::PatchConflict, Place::value(&self.in_later), message).help(help)
    }
}

/// The pointers at which two merge patches set different values.
fn disagreements(mine: &Value, theirs: &Value) -> Vec<String> {
    let (Value::Object(mine), Value::Object(theirs)) = (mine, theirs) else {
        return if mine == theirs { Vec::new() } else { vec![String::new()] };
    };
    let mut found = Vec::new();
    for (key, value) in mine {
        if let Some(other) = theirs.get(key) {
            found.extend(disagreements(value, other).into_iter().map(|rest| join_pointer(&[key]) + &rest));
        }
    }
    found
}

pub fn in_values(later: &Value, earlier: &Value) -> Vec<Dispute> {
    disagreements(later, earlier).into_iter().map(Dispute::at).collect()
}

/// `later` patches a list item by item.
fn in_list(list: &str, later: &Value, earlier: &Value) -> Vec<Dispute> {
    if !earlier.is_object() {
        // Its names were those of the list that the earlier one has replaced.
        let names_items = later.get("change").or(later.get("remove")).is_some();
        return Vec::from_iter(names_items.then(|| Dispute::at(join_pointer(&[list]))));
    }
    let changes = |patch: &Value| patch.get("change").cloned().unwrap_or_else(|| json!({}));
    let changed_by_both = disagreements(&changes(later), &changes(earlier)).into_iter();
    let mut disputes = Vec::from_iter(changed_by_both.map(|rest| Dispute::at(format!("/{list}/change{rest}"))));
    let removed_and_changed = |remover: &Value, changer: &Value| {
        let removed = remover["remove"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let changed = removed.filter(|name| changer["change"].get(name).is_some());
        Vec::from_iter(changed.map(|name| join_pointer(&[list, "change", name])))
    };
    let removal = || format!("/{list}/remove");
    for in_earlier in removed_and_changed(later, earlier) {
        disputes.push(Dispute { in_later: removal(), in_earlier, verdict: Verdict::LaterWins });
    }
    for in_later in removed_and_changed(earlier, later) {
        disputes.push(Dispute { in_later, in_earlier: removal(), verdict: Verdict::EarlierRemoved });
    }
    disputes
}

pub fn in_patches(table: Table, later: &Value, earlier: &Value) -> Vec<Dispute> {
    if earlier.is_null() && !later.is_null() {
        return vec![Dispute { verdict: Verdict::EarlierRemoved, ..Dispute::at(String::new()) }];
    }
    let mut rest = later.clone();
    let mut disputes = Vec::new();
    for list in EncounterList::ALL.iter().filter(|_| table == Table::Encounters).map(|list| list.word()) {
        if let Some(theirs) = earlier.get(list).filter(|_| later[list].is_object()) {
            disputes.extend(in_list(list, &later[list], theirs));
            rest[list] = theirs.clone();
        }
    }
    disputes.extend(in_values(&rest, earlier));
    disputes
}
