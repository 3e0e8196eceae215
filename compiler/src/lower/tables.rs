//! Adds one definition of any table but `encounters` to a pack. A broken one is lowered as its table's default, so that
//! indices hold and the rest can be previewed.

use halfgrid_schemas::content::{Action, Command, CommandKind, Expectation, Formation};
use halfgrid_schemas::{Body, Cell, Code, Footprint, Size, Stat, Table, pack};

use super::{At, Cx, charge, roster, skills};
use crate::diagnostic::Finding;
use crate::{nearest, script};

pub fn lower(cx: &mut Cx, pack: &mut pack::Pack) {
    let id = cx.id().to_owned();
    let info = cx.info();
    let body = cx.definition.body.as_ref();
    macro_rules! read {
        ($accessor:ident) => {
            body.and_then(Body::$accessor).unwrap_or(&Default::default())
        };
    }
    match cx.definition.key.table {
        Table::Units => pack.units.push(roster::unit(cx, read!(unit))),
        Table::Characters => pack.units.push(roster::character(cx, read!(character))),
        Table::Unlocks => {
            pack.unlocks.extend(body.and_then(Body::unlock).and_then(|unlock| roster::unlock(cx, unlock)));
        }
        Table::Intents => pack.skills.push(skills::intent(cx, read!(intent))),
        Table::Weapons => pack.skills.push(skills::weapon(cx, read!(weapon))),
        Table::Souls => pack.skills.push(skills::soul(cx, read!(soul))),
        Table::Cards => pack.cards.push(skills::card(cx, read!(card))),
        Table::Buffs => pack.buffs.push(skills::buff(cx, read!(buff))),
        Table::Scripts => pack.scripts.push(script::script(cx, &read!(script).lines)),
        Table::ChargeStyles => pack.charge_styles.push(charge::style(cx, read!(charge_style))),
        Table::Drills => pack.drills.extend(body.and_then(Body::drill).and_then(|drill| charge::drill(cx, drill))),
        Table::Formations => pack.formations.push(formation(cx, read!(formation))),
        Table::Attributes => {
            if Stat::from_word(&id).is_some() {
                cx.report(Finding::new(
                    Code::DuplicateId,
                    At::Root.name(),
                    format!("`{id}` is built in, so it can't be defined again"),
                ));
            }
            pack.attributes.push(script::attribute(cx, read!(attribute)));
        }
        Table::Items => pack.items.push(pack::Item {
            id,
            info,
            price: read!(item).price,
            currency: read!(item).currency.to_string(),
        }),
        Table::Curses => {
            let mut buff = |buff: &Option<_>, key| buff.as_ref().and_then(|buff| cx.resolve(buff, At::top(key)));
            let ally_buff = buff(&read!(curse).ally_buff, "ally_buff");
            let enemy_buff = buff(&read!(curse).enemy_buff, "enemy_buff");
            pack.curses.push(pack::Curse { id, info, ally_buff, enemy_buff });
        }
        Table::Commands => {
            command(cx, read!(command));
            pack.commands.push(pack::Named { id, info });
        }
        _ => {
            if let Some(it) = body.and_then(Body::expectation) {
                expectation(cx, it);
            }
            pack.expectations.push(pack::Named { id, info });
        }
    }
}

fn command(cx: &mut Cx, command: &Command) {
    if script::signatures(command.kind).iter().any(|signature| signature.name == cx.id()) {
        cx.report(Finding::new(
            Code::DuplicateId,
            At::Root.name(),
            format!("`{}` is built in, so it can't be declared again", cx.id()),
        ));
    }
    if command.preview.is_some() && command.kind != CommandKind::Query {
        cx.no_effect(At::top("preview").name(), "only a query has a `preview` value");
    }
}

fn formation(cx: &mut Cx, formation: &Formation) -> pack::Formation {
    let list = At::top("cells");
    let grid = formation.grid;
    for (index, post) in formation.cells.iter().enumerate().filter(|_| cx.definition.is_sound()) {
        let cell = Cell::new(post.col, post.row);
        if !Footprint::new(cell, Size::default()).fits(grid) {
            cx.report(
                Finding::new(
                    Code::OutOfBounds,
                    list.index(index).value(),
                    format!("{cell} is outside the {grid}×{grid} grid"),
                )
                .help("move it, or set the formation's \"grid\""),
            );
        } else if let Some(first) =
            formation.cells[..index].iter().position(|other| (other.col, other.row) == (post.col, post.row))
        {
            cx.report(
                Finding::new(Code::Overlap, list.index(index).value(), format!("{cell} is in this formation twice"))
                    .also(list.index(first).value(), "the other is here"),
            );
        }
    }
    let cells = formation
        .cells
        .iter()
        .map(|post| pack::Post { col: post.col as u8, row: post.row as u8, role: post.role.to_string() })
        .collect();
    pack::Formation { id: cx.id().into(), info: cx.info(), grid, cells }
}

fn expectation(cx: &mut Cx, it: &Expectation) {
    let plays = At::top("plays");
    for (index, play) in it.plays.iter().enumerate() {
        match (&play.action, plays.index(index)) {
            (Action::Card { card, .. }, at) => _ = cx.resolve(card, at.key("card")),
            (Action::Curse { curse }, at) => _ = cx.resolve(curse, at.key("curse")),
            (Action::Script { script }, at) => _ = cx.resolve(script, at.key("script")),
            _ => {}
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
    for id in it.hp.keys().filter(|id| !ids.contains(&id.to_string()) && !script::is_default_id(id)) {
        let finding = Finding::new(
            Code::UnknownReference,
            At::top("hp").key(id).name(),
            format!("`{}` has no placement `{id}`", it.encounter),
        );
        cx.report(finding.suggest(id, nearest(id, ids.iter().map(String::as_str))));
    }
}
