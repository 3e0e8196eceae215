//! A run's decisions as a player meets them: the offer that is open, and the shop between runs.

use eframe::egui::{Align, Layout, RichText, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_game::Progress;
use halfgrid_game::campaign::{Closed, GoodsKind, OfferKind, OfferView, OptionView};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, theme};
use crate::model::playback::campaign::{CampaignCommand, Leg, RunSoFar};
use crate::model::wording::{capitalised, offers};

const CARD_WIDTH: f32 = 210.0;

/// Cards of one width, as many to a row as fit.
fn cards<T>(ui: &mut Ui, all: &[T], draw: impl Fn(&mut Ui, &T)) {
    let per_row = (ui.available_width() / (CARD_WIDTH + 4.0 * theme::GAP)).max(1.0) as usize;
    let width = if per_row == 1 { (ui.available_width() - 4.0 * theme::GAP).max(80.0) } else { CARD_WIDTH };
    for row in all.chunks(per_row) {
        ui.horizontal_top(|ui| {
            for it in row {
                ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                    blocks::card_frame(ui).show(ui, |ui| {
                        ui.set_width(width);
                        draw(ui, it);
                    })
                });
            }
        });
    }
}

fn option(ui: &mut Ui, cx: Context, option: &OptionView) {
    let teller = cx.teller();
    let goods = capitalised(&teller.all_goods(&option.gives));
    let title = option.text(cx.language()).unwrap_or(&goods);
    blocks::paragraph(ui, blocks::bold(title).strong());
    if option.text.is_some() && !option.gives.is_empty() {
        blocks::paragraph(ui, &goods);
    }
    let things = option.gives.iter().filter(|it| it.kind != GoodsKind::Currency);
    for sentence in things.filter_map(|it| teller.sentence(&Key::new(it.kind.table()?, &it.id))) {
        blocks::paragraph(ui, RichText::new(sentence).small().weak());
    }
    if let Some(cost) =
        teller.cost(option.price.iter().map(|(currency, &amount)| (&**currency, amount)), option.hp_cost)
    {
        blocks::remark(ui, Icon::Coins, theme::of(ui).warning, say!("option-costs", cost));
    }
    if let Some(why) = option.closed {
        let needs = teller.all_goods(&option.requires);
        blocks::hint(ui, if why == Closed::Unmet { say!("option-needs", needs) } else { offers::closed(why).into() });
        return;
    }
    let replaces = option.gives.iter().any(|it| it.kind == GoodsKind::Member);
    ui.horizontal_wrapped(|ui| {
        for member in option.members.iter().map(Some).chain(option.members.is_empty().then_some(None)) {
            let label = match member.map(|id| teller.name(Table::Characters, id)) {
                Some(member) if replaces => say!("take-in-place-of", member),
                Some(member) => say!("take-for", member),
                None => say!("take").into(),
            };
            let button = ui.button(&label);
            controls::name_it(&button, &format!("{title}: {label}"));
            if button.clicked() {
                cx.send(CampaignCommand::Go(Leg::Choose { option: option.id.clone(), member: member.cloned() }));
            }
        }
    });
}

pub fn open(ui: &mut Ui, cx: Context, so_far: &RunSoFar, offer: &OfferView) {
    let about = so_far.pack.about(Table::Offers, &offer.offer);
    if let Some(text) = about.as_ref().and_then(|it| it.description(cx.language())) {
        blocks::paragraph(ui, RichText::new(text).size(theme::LEAD));
    }
    cards(ui, &offer.options, |ui, it| option(ui, cx, it));
    let label = if offer.kind == OfferKind::Shop { say!("leave-shop") } else { say!("take-nothing") };
    if offer.can_leave && controls::button(ui, Icon::ArrowRight, label).clicked() {
        cx.send(CampaignCommand::Go(Leg::Leave));
    }
}

/// The items that have a price.
pub fn shop(ui: &mut Ui, cx: Context, RunSoFar { pack, progress, .. }: &RunSoFar) {
    let teller = cx.teller();
    let ids = cx.workspace().definitions(Table::Items).map(|it| &it.key);
    let stock = Vec::from_iter(ids.filter_map(|key| Some((key, pack.price(&key.id).filter(|(price, _)| *price > 0)?))));
    if !stock.is_empty() {
        blocks::section(ui, say!("shop-between-runs"));
    }
    cards(ui, &stock, |ui, &(key, (price, currency))| {
        let name = cx.project.name_of(key);
        blocks::paragraph(ui, blocks::bold(name).strong());
        let have = progress.wallet.get(currency).copied().unwrap_or(0);
        blocks::remark(
            ui,
            Icon::Coins,
            theme::of(ui).warning,
            say!("price-and-funds", cost = teller.money(currency, price.into()), have),
        );
        if progress.purchases.contains(&*key.id) {
            blocks::hint(ui, offers::closed(Closed::Taken));
        }
        let button = ui.add_enabled(have >= price.into(), eframe::egui::Button::new(say!("buy")));
        controls::name_it(&button, &format!("{name}: {}", say!("buy")));
        if button.clicked() {
            cx.send(CampaignCommand::Buy(key.id.to_string()));
        }
    });
}

/// What the run can spend, and then what the player keeps.
pub fn money(cx: Context, purse: &std::collections::BTreeMap<String, u64>, progress: &Progress) -> Vec<String> {
    let kept = progress.wallet.iter().filter(|(currency, _)| !purse.contains_key(*currency));
    purse
        .iter()
        .chain(kept)
        .filter(|it| *it.1 > 0)
        .map(|(currency, &amount)| cx.teller().money(currency, amount))
        .collect()
}
