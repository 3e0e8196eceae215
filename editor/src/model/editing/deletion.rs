//! What deleting a definition comes to.

use std::collections::HashSet;

use halfgrid_compiler::{Diagnostic, Key, Workspace};
use halfgrid_jobs::expectations::subject;
use halfgrid_schemas::Table;
use serde_json::Value;

use super::new_definition::Maker;
use crate::model::notices::Outcome;

pub struct Deletion {
    /// What goes with it.
    pub belongings: Vec<Key>,
    /// What else uses it.
    pub users: Vec<Key>,
    /// Those that the project does not have now.
    pub errors: Vec<Diagnostic>,
    pub maker: Maker,
}

fn users(workspace: &Workspace, key: &Key) -> Vec<Key> {
    let mut users = Vec::from_iter(workspace.usages(key).into_iter().map(|it| it.user));
    users.dedup();
    users
}

/// A character's unlocks, and the expectations about a fight, a campaign or an unlock.
fn belongings(workspace: &Workspace, key: &Key) -> Vec<Key> {
    let is = |table: Table, id: &str| workspace.definition(table, id).is_some_and(|it| it.key == *key);
    let belongs = |user: &Key| {
        let Some(body) = workspace.definition(user.table, &user.id).and_then(|it| it.body.as_ref()) else {
            return false;
        };
        let is_about_it = |it| is(subject(it).table, &subject(it).id);
        body.unlock().is_some_and(|it| is(Table::Characters, &it.character))
            || body
                .expectation()
                .is_some_and(|it| is_about_it(it) || it.unlock.as_ref().is_some_and(|id| is(Table::Unlocks, id)))
    };
    let own = users(workspace, key).into_iter().filter(belongs);
    own.flat_map(|it| belongings(workspace, &it).into_iter().chain([it])).collect()
}

/// Takes the later of two alike out of each list in which a thing can stand only once.
fn drop_repeats(value: &mut Value) {
    const ONCE_EACH: [(&str, &str); 5] =
        [("party", ""), ("curses", ""), ("members", "/character"), ("choice", "/encounter"), ("pool", "/encounter")];
    for (list, identity) in ONCE_EACH {
        if let Some(Value::Array(items)) = value.get_mut(list) {
            let mut seen = HashSet::new();
            items.retain(|it| seen.insert(it.pointer(identity).cloned()));
        }
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_repeats),
        Value::Object(keys) => keys.values_mut().for_each(drop_repeats),
        _ => {}
    }
}

fn hand_over(maker: &mut Maker, key: &Key, replacement: &Key, users: &[Key]) -> Outcome {
    maker.apply(|change| change.redirect(key, replacement))?;
    for user in users.iter().filter(|it| [Table::Campaigns, Table::Expectations].contains(&it.table)) {
        let now = maker.workspace.definition(user.table, &user.id).map(|it| it.value()).unwrap_or_default();
        let mut mended = now.clone();
        drop_repeats(&mut mended);
        for (list, value) in mended.as_object().into_iter().flatten().filter(|(list, value)| now[list] != **value) {
            maker.apply(|change| change.set(user, &[list], Some(value)))?;
        }
    }
    Ok(())
}

impl Deletion {
    pub fn plan(workspace: &Workspace, key: &Key, replacement: Option<&Key>) -> Outcome<Self> {
        let (belongings, mut maker) = (belongings(workspace, key), Maker::new(workspace));
        maker.apply(|change| belongings.iter().try_for_each(|it| change.delete(it)))?;
        let users = users(&maker.workspace, key);
        replacement.into_iter().try_for_each(|other| hand_over(&mut maker, key, other, &users))?;
        maker.apply(|change| change.delete(key))?;
        let known = HashSet::<_>::from_iter(workspace.diagnostics().iter().map(|it| (it.code, &it.message)));
        let errors =
            maker.workspace.diagnostics().iter().filter(|it| it.is_error() && !known.contains(&(it.code, &it.message)));
        let rows = workspace.table(&key.id).filter(|it| key.table == Table::Tables && it.is_own());
        let belongings = rows
            .into_iter()
            .flat_map(|it| workspace.definitions(it))
            .map(|it| it.key.clone())
            .chain(belongings)
            .collect();
        Ok(Self { belongings, users, errors: errors.cloned().collect(), maker })
    }
}
