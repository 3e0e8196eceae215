//! Expectations. They are not packed, but what they refer to is looked up.

use halfgrid_schemas::content::{Action, Expectation};
use halfgrid_schemas::{Code, Table};

use super::context::Cx;
use super::script::console::{track_console, track_query};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::nearest::nearest;
use halfgrid_schemas::content::is_default_id;

pub fn resolve(cx: &mut Cx, it: &Expectation) {
    let plays = At::top("plays");
    if let Some(party) = &it.party {
        super::party::resolve(cx, party, At::top("party"));
    }
    for (index, play) in it.plays.iter().enumerate() {
        let at = plays.index(index);
        match &play.action {
            Action::Card { card, .. } => _ = cx.resolve(card, at.key("card")),
            Action::Curse { curse } => _ = cx.resolve(curse, at.key("curse")),
            Action::Script { script } => _ = cx.resolve(script, at.key("script")),
            // These two are judged when they are played. Only a rename needs to know what they name.
            Action::Console { console } if cx.tracks() => track_console(cx, console, at.key("console")),
            Action::Answer { query, .. } if cx.tracks() => track_query(cx, query, at.key("query")),
            Action::Console { .. } | Action::Answer { .. } => {}
            Action::Deploy { .. } | Action::Interact { .. } => {}
        }
    }
    let of_one = [
        ("plays", !it.plays.is_empty()),
        ("after_turn", it.after_turn.is_some()),
        ("outcome", it.outcome.is_some()),
        ("hp", !it.hp.is_empty()),
    ];
    let of_many = [("battles", it.battles.is_some()), ("win_rate", it.win_rate.is_some())];
    let of_a_fight = [("win_rate", it.win_rate.is_some()), ("turns", it.turns.is_some())];
    let of_runs =
        [("clear_rate", it.clear_rate.is_some()), ("unlock", it.unlock.is_some()), ("runs", it.runs.is_some())];
    let misplacements = [
        (it.is_of_many(), &of_one[..], "is for one battle, and `policy` plays many"),
        (it.policy.is_some(), &[("player", it.player.is_some())], "stands in place of `policy`, not beside it"),
        (!it.is_of_many(), &of_many, "needs a `policy`"),
        (!it.is_of_many(), &[("campaign", it.campaign.is_some())], "needs a `policy`"),
        (it.campaign.is_some(), &of_a_fight, "is for an encounter; a campaign has a `clear_rate`"),
        (it.campaign.is_none(), &of_runs, "needs a `campaign`"),
        (it.campaign.is_some() && it.unlock.is_none(), &of_runs[2..], "needs an `unlock`"),
        (it.campaign.is_some() && it.runs.is_none(), &of_runs[1..2], "needs `runs`"),
    ];
    for (_, keys, why) in misplacements.into_iter().filter(|(applies, ..)| *applies) {
        for (key, _) in keys.iter().filter(|(_, written)| *written) {
            cx.report(Finding::new(Code::Schema, At::top(key).name(), format!("`{key}` {why}")));
        }
    }
    let has_band = of_a_fight.iter().chain(&of_runs).any(|(_, written)| *written);
    if it.outcome.is_none() && it.hp.is_empty() && !has_band && cx.definition.is_sound() {
        let keys = if it.campaign.is_some() {
            "a `clear_rate`, or an `unlock` and its `runs`"
        } else {
            "an `outcome`, `hp`, `win_rate` or `turns`"
        };
        cx.no_effect(At::Root.name(), format!("this expects nothing: give it {keys}"));
    }
    it.campaign.iter().for_each(|id| _ = cx.resolve(id, At::top("campaign")));
    it.player.iter().for_each(|id| _ = cx.resolve(id, At::top("player")));
    it.unlock.iter().for_each(|id| _ = cx.resolve(id, At::top("unlock")));
    let Some(encounter_id) = &it.encounter else { return };
    let position = cx.resolve(encounter_id, At::top("encounter"));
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
            format!("`{encounter_id}` has no placement `{id}`"),
        );
        cx.report(finding.suggest(id, nearest(id, ids.iter().map(String::as_str))));
    }
}
