//! Expectations. They are not packed, but what they refer to is looked up.

use halfgrid_schemas::content::{Expectation, KnownAction};
use halfgrid_schemas::{Code, Table};

use super::context::Cx;
use super::script::console::{track_console, track_query};
use super::script::terms::is_default_id;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::nearest::nearest;

pub fn resolve(cx: &mut Cx, it: &Expectation) {
    let plays = At::top("plays");
    if let Some(party) = &it.party {
        super::party::resolve(cx, party, At::top("party"));
    }
    for (index, play) in it.plays.iter().enumerate() {
        let at = plays.index(index);
        match play.action.known() {
            KnownAction::Card { card, .. } => _ = cx.resolve(card, at.key("card")),
            KnownAction::Curse { curse } => _ = cx.resolve(curse, at.key("curse")),
            KnownAction::Script { script } => _ = cx.resolve(script, at.key("script")),
            // These two are judged when they are played. Only a rename needs to know what they name.
            KnownAction::Console { console } if cx.tracks() => track_console(cx, console, at.key("console")),
            KnownAction::Answer { query, .. } if cx.tracks() => track_query(cx, query, at.key("query")),
            KnownAction::Console { .. } | KnownAction::Answer { .. } => {}
            KnownAction::Deploy { .. } | KnownAction::Interact { .. } => {}
        }
    }
    let of_one = [
        ("plays", !it.plays.is_empty()),
        ("after_turn", it.after_turn.is_some()),
        ("outcome", it.outcome.is_some()),
        ("hp", !it.hp.is_empty()),
    ];
    let of_many = [("battles", it.battles.is_some()), ("win_rate", it.win_rate.is_some())];
    let (misplaced, why) = if it.policy.is_some() {
        (&of_one[..], "is for one battle, and `policy` plays many")
    } else {
        (&of_many[..], "needs a `policy`")
    };
    for (key, _) in misplaced.iter().filter(|(_, written)| *written) {
        cx.report(Finding::new(Code::Schema, At::top(key).name(), format!("`{key}` {why}")));
    }
    if it.outcome.is_none()
        && it.hp.is_empty()
        && it.win_rate.is_none()
        && it.turns.is_none()
        && cx.definition.is_sound()
    {
        cx.no_effect(At::Root.name(), "this expects nothing: give it an `outcome`, `hp`, `win_rate` or `turns`");
    }
    let position = cx.resolve(&it.encounter, At::top("encounter"));
    let Some(encounter) = position
        .and_then(|at| cx.catalog.namespace(Table::Encounters)[at as usize].definition.body.as_ref()?.encounter())
    else {
        return;
    };
    let ids = encounter.placement_ids();
    for id in it.hp.keys().filter(|id| !ids.contains(&id.to_string()) && !is_default_id(id)) {
        let finding = Finding::new(
            Code::UnknownReference,
            At::top("hp").key(id).name(),
            format!("`{}` has no placement `{id}`", it.encounter),
        );
        cx.report(finding.suggest(id, nearest(id, ids.iter().map(String::as_str))));
    }
}
