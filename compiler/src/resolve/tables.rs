//! Adds one definition of any table but `encounters` to a pack. A broken one is lowered as its table's default, so that
//! indices hold and the rest can be previewed.

use halfgrid_schemas::content::{Command, CommandKind, Formation, Policy};
use halfgrid_schemas::{Body, Code, Stat, Table, pack};

use super::context::Cx;
use super::script::signature::signatures;
use super::script::{attribute, blocks};
use super::{builds, campaign, cards, charge, expectation, offers, own, roster, skills, speech};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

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
        Table::Cards => pack.cards.push(cards::card(cx, read!(card))),
        Table::Buffs => pack.buffs.push(builds::buff(cx, read!(buff))),
        Table::Scripts => pack.scripts.push(blocks::script(cx, &read!(script).lines)),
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
            let reactions = builds::reactions(cx, &read!(attribute).reactions, At::top("reactions"));
            pack.attributes.push(pack::Attribute { reactions, ..attribute::attribute(cx, read!(attribute)) });
        }
        Table::Items => pack.items.push(pack::Item {
            id,
            info,
            price: read!(item).price,
            currency: offers::currency_of_item(cx, &read!(item).currency, read!(item).price),
            relic: read!(item).relic.as_ref().map(|relic| builds::relic(cx, relic)),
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
        Table::Campaigns => pack.campaigns.get_or_insert_default().push(campaign::lower(cx, read!(campaign))),
        Table::Offers => pack.offers.get_or_insert_default().push(offers::lower(cx, read!(offer))),
        Table::Currencies => {
            pack.currencies.get_or_insert_default().push(pack::Currency { id, info, lasts: read!(currency).lasts });
        }
        // A translation's texts go where its line is said.
        Table::Translations => {
            speech::translation(cx, read!(translation));
            pack.translations.get_or_insert_default().push(pack::Named { id, info });
        }
        // An encounter is lowered on its own, so that it can be kept while others change, and a row when a pack is built.
        Table::Encounters | Table::Own(_) => {}
        Table::Players => {
            if Policy::from_word(&id).is_some() {
                let message = format!("`{id}` is built in, so it can't be defined again");
                cx.report(Finding::new(Code::DuplicateId, At::Root.name(), message));
            }
            pack.players.get_or_insert_default().push(pack::Named { id, info });
        }
        Table::Tables => {
            for (key, place) in own::tables_named(read!(table_schema)) {
                match cx.catalog.table_called(key) {
                    Some(table) if table.is_own() => _ = cx.find(Table::Tables, key, &|| place.clone()),
                    None if place.pointer.ends_with("reference") && !cx.catalog.may_hide(key) => {
                        cx.report(own::unknown_table(cx.catalog, key, place));
                    }
                    _ => {}
                }
            }
        }
        Table::Expectations => {
            if let Some(it) = body.and_then(Body::expectation) {
                expectation::resolve(cx, it);
            }
            pack.expectations.push(pack::Named { id, info });
        }
    }
}

fn command(cx: &mut Cx, command: &Command) {
    if signatures(command.kind).iter().any(|signature| signature.name == cx.id() && !signature.yields()) {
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
    let grid = formation.grid;
    let cells = formation
        .cells
        .iter()
        .map(|post| pack::Post { col: post.col as u8, row: post.row as u8, role: post.role.to_string() })
        .collect();
    pack::Formation { id: cx.id().into(), info: cx.info(), grid, cells }
}
