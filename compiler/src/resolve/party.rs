//! The parties of expectations and campaigns.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::{Party, Reference};

use super::context::Cx;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

/// Whether it fits its encounter is found when it is played.
pub fn resolve(cx: &mut Cx, party: &Party, at: At) {
    let members = at.key("members");
    for (index, member) in party.members.iter().enumerate() {
        let at = members.index(index);
        cx.resolve(&member.character, at.key("character"));
        member.weapon.as_ref().and_then(|weapon| cx.resolve(weapon, at.key("weapon")));
        member.second_weapon.as_ref().and_then(|weapon| cx.resolve(weapon, at.key("second_weapon")));
        member.soul.as_ref().and_then(|soul| cx.resolve(soul, at.key("soul")));
        cx.resolve_all(&member.relics, at.key("relics"));
    }
    cx.resolve_all(&party.relics, at.key("relics"));
    cx.resolve_all(&party.cards, at.key("cards"));
}

/// Reports each id that an earlier item of the list has too.
pub fn refuse_repeats<R: Reference>(cx: &mut Cx, ids: &[R], at: At) {
    for (index, id) in ids.iter().enumerate() {
        let current = |id| cx.catalog.current_id(R::TABLE, id);
        if ids[..index].iter().any(|earlier| current(earlier) == current(id)) {
            cx.report(Finding::new(Code::Schema, at.index(index).value(), format!("`{}` is listed twice", &**id)));
        }
    }
}
