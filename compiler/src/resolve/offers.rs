//! Offers, and the currencies that they and rewards name.

use halfgrid_schemas::content::{Bearer, COINS, CurrencyId, Dict, Goods, GoodsKind, Offer, OfferOption, is_id, nfc};
use halfgrid_schemas::{Code, Table, pack};

use super::context::Cx;
use super::notes::Mention;
use super::speech;
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::{Finding, Place};

/// Whether a currency must have a definition. In a reward and an item's price, naming one is enough.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Declared,
    Free,
}

/// Gives the id that it has now.
pub fn currency(cx: &mut Cx, id: &str, naming: Naming, place: &dyn Fn() -> Place) -> String {
    let catalog = cx.catalog;
    if catalog.position(Table::Currencies, id).is_some() || id != COINS && (naming == Naming::Declared || !is_id(id)) {
        cx.find(Table::Currencies, id, place);
    } else if id != COINS && (id.parse::<f64>().is_ok() || !catalog.namespace(Table::Currencies).is_empty()) {
        let message = format!("`{id}` is not among the project's currencies, so it counts as one of its own");
        let finding = Finding::new(Code::UndeclaredCurrency, place(), message);
        cx.report(finding.suggest(id, catalog.nearest(Table::Currencies, id)));
    }
    catalog.current_id(Table::Currencies, id).into()
}

pub fn payments(cx: &mut Cx, amounts: &Dict<CurrencyId, u32>, naming: Naming, at: At) -> Vec<pack::Payment> {
    let payment = |(id, &amount): (&CurrencyId, &u32)| pack::Payment {
        currency: currency(cx, id, naming, &|| at.key(id).name()),
        amount,
    };
    amounts.iter().map(payment).collect()
}

/// What an item is bought with, between runs.
pub fn currency_of_item(cx: &mut Cx, id: &str, price: u32) -> String {
    let id = match id {
        COINS if cx.catalog.current_id(Table::Currencies, id) != id => {
            cx.catalog.current_id(Table::Currencies, id).into()
        }
        _ => currency(cx, id, Naming::Free, &|| At::top("currency").value()),
    };
    let declared = cx.catalog.get(Table::Currencies, &id).and_then(|it| it.definition.body.as_ref()?.currency());
    if price > 0 && declared.is_some_and(|it| !it.lasts) {
        cx.no_effect(At::top("price").name(), format!("`{id}` is gone when a run ends, so nobody can pay this"));
    }
    id
}

/// Who carries an item, if it is a relic.
pub fn bearer(catalog: &Catalog, item: &str) -> Option<Bearer> {
    Some(catalog.get(Table::Items, item)?.definition.body.as_ref()?.item()?.relic.as_ref()?.bearer)
}

fn goods(cx: &mut Cx, Goods { kind, id, amount }: Goods, at: At) -> pack::Goods {
    let id = match kind.table() {
        Some(Table::Currencies) => currency(cx, &id, Naming::Declared, &|| at.value()),
        Some(table) => {
            cx.find(table, &id, &|| at.value());
            cx.catalog.current_id(table, &id).into()
        }
        None => id,
    };
    pack::Goods { kind: kind.into(), id, amount }
}

fn text(cx: &mut Cx, line: &str, at: At) -> Vec<pack::Translation> {
    let line = nfc(line.trim());
    cx.mention(Mention::Says, &line, at.value());
    let translated = speech::texts(cx.catalog, &line, cx.author(at)).into_iter().map(|(to, text)| (&**to, text));
    let translation = |(to, text): (&str, &str)| pack::Translation { language: to.into(), text: nfc(text).into() };
    [("", &*line)].into_iter().chain(translated).map(translation).collect()
}

fn option(cx: &mut Cx, id: String, option: &OfferOption, at: At) -> pack::OfferOption {
    let (gifts, requirements) = (at.key("gives"), at.key("requires"));
    let (mut gives, mut requires) = (Vec::new(), Vec::new());
    for (index, (all, key)) in option.gives.iter().map(|it| it.goods()).enumerate() {
        if all.is_empty() {
            cx.no_effect(gifts.index(index).value(), "this neither heals nor revives");
        }
        gives.extend(all.into_iter().map(|it| goods(cx, it, gifts.index(index).key(key))));
    }
    for (index, (it, key)) in option.requires.iter().map(|it| it.goods()).enumerate() {
        let is_plain_item = cx.catalog.position(Table::Items, &it.id).is_some() && bearer(cx.catalog, &it.id).is_none();
        if it.kind == GoodsKind::Item && is_plain_item {
            let message = format!("`{}` is no relic, so no party carries it", it.id);
            cx.report(Finding::new(Code::Schema, requirements.index(index).key(key).value(), message));
        }
        requires.push(goods(cx, it, requirements.index(index).key(key)));
    }
    if option.goods().filter(|it| it.kind == GoodsKind::Member).count() > 1 {
        cx.report(Finding::new(Code::Schema, gifts.value(), "one option can bring one member at most"));
    }
    if option.gives.is_empty() && option.text.is_none() {
        cx.no_effect(at.value(), "this option gives nothing and says nothing");
    }
    pack::OfferOption {
        id,
        text: option.text.as_ref().map(|line| text(cx, line, at.key("text"))).unwrap_or_default(),
        gives,
        price: payments(cx, &option.price, Naming::Declared, at.key("price")),
        hp_cost: option.hp_cost,
        requires,
        weight: option.weight,
    }
}

pub fn lower(cx: &mut Cx, offer: &Offer) -> pack::Offer {
    let (list, ids) = (At::top("options"), offer.option_ids(|table, id| cx.catalog.current_id(table, id).into()));
    let is_drawn = offer.shows.is_some_and(|shows| (shows as usize) < offer.options.len());
    let mut options = Vec::new();
    for (index, (id, it)) in ids.iter().zip(&offer.options).enumerate() {
        let at = list.index(index);
        if ids[..index].contains(id) {
            cx.report(Finding::new(Code::DuplicateId, at.key("id").value(), format!("two options have the id `{id}`")));
        }
        if it.weight != 1 && !is_drawn {
            cx.no_effect(at.key("weight").name(), "every option is shown, so none is drawn");
        }
        options.push(option(cx, id.clone(), it, at));
    }
    pack::Offer {
        id: cx.id().into(),
        info: cx.info(),
        kind: offer.kind.into(),
        shows: offer.shows.unwrap_or(0),
        options,
    }
}
