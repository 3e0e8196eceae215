//! Campaigns.

use halfgrid_schemas::content::{Bearer, Campaign, CampaignStage, Encounter, GoodsKind, Offer, Reward, StageKind, Way};
use halfgrid_schemas::{Code, Table, pack};

use super::context::Cx;
use super::offers::{self, Naming};
use super::party::refuse_repeats;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

const LARGEST_HAND: usize = 64;

pub fn lower(cx: &mut Cx, campaign: &Campaign) -> pack::Campaign {
    let list = At::top("stages");
    let party_size = campaign.party_size.unwrap_or(cx.catalog.rules.max_allies);
    if campaign.party.len() > party_size as usize {
        let message = format!("the party has {} characters, and `party_size` is {party_size}", campaign.party.len());
        cx.report(Finding::new(Code::Schema, At::top("party").value(), message));
    }
    refuse_repeats(cx, &campaign.party, At::top("party"));
    refuse_repeats(cx, &campaign.curses, At::top("curses"));
    let revives = |stage: &CampaignStage| {
        let mut options = stage.offers().filter_map(|id| offer(cx, id)).flat_map(|it| &it.options);
        matches!(&stage.kind, StageKind::Rest { rest, .. } if rest.revive)
            || options.any(|it| it.goods().any(|goods| goods.kind == GoodsKind::Revive))
    };
    let gets_up_hurt = campaign.carry.hp && (!campaign.carry.fallen || campaign.stages.iter().any(revives));
    if campaign.revive_percent != Campaign::default().revive_percent && !gets_up_hurt {
        cx.no_effect(At::top("revive_percent").name(), "nobody gets up hurt in this campaign");
    }
    refuse_large_hands(cx, campaign);
    point_out_missing_slots(cx, campaign);
    pack::Campaign {
        id: cx.id().into(),
        info: cx.info(),
        stages: campaign.stages.iter().enumerate().map(|(index, it)| stage(cx, it, list.index(index))).collect(),
        party_size,
        party: cx.resolve_all(&campaign.party, At::top("party")),
        cards: cx.resolve_all(&campaign.cards, At::top("cards")),
        curses: cx.resolve_all(&campaign.curses, At::top("curses")),
        carries_hp: campaign.carry.hp,
        carries_fallen: campaign.carry.fallen,
        carries_cards: campaign.carry.cards,
        revive_percent: campaign.revive_percent,
        deck: campaign.deck.as_ref().map(Into::into),
    }
}

fn offer<'a>(cx: &Cx<'a>, id: &str) -> Option<&'a Offer> {
    cx.catalog.get(Table::Offers, id)?.definition.body.as_ref()?.offer()
}

/// `fight_key` is the key that holds an encounter there.
fn route(cx: &mut Cx, way: Way, weight: u32, own: &Option<Reward>, at: At, fight_key: &str) -> pack::Route {
    let (encounter, offer) = match way {
        Way::Fight(id) => {
            cx.resolve(id, at.key(fight_key));
            (cx.catalog.current_id(Table::Encounters, id).into(), None)
        }
        Way::Offer(id) => {
            cx.resolve(id, at.key("offer"));
            (String::new(), Some(cx.catalog.current_id(Table::Offers, id).into()))
        }
    };
    pack::Route { encounter, weight, reward: reward(cx, own, at), offer }
}

fn stage(cx: &mut Cx, stage: &CampaignStage, at: At) -> pack::CampaignStage {
    let mut packed = pack::CampaignStage { reward: reward(cx, &stage.reward, at), ..Default::default() };
    match &stage.kind {
        StageKind::Fight { fight } => packed.routes.push(route(cx, Way::Fight(fight), 1, &None, at, "fight")),
        StageKind::Offer { offer } => packed.routes.push(route(cx, Way::Offer(offer), 1, &None, at, "fight")),
        StageKind::Choice { choice } => {
            let list = at.key("choice");
            packed.kind = pack::StageKind::Choice;
            for (index, it) in choice.iter().enumerate() {
                packed.routes.push(route(cx, it.stop.way(), 1, &it.reward, list.index(index), "encounter"));
            }
            refuse_repeated_routes(cx, &packed.routes, list);
            if choice.len() == 1 {
                cx.no_effect(list.name(), "this choice has one way, so the player has nothing to choose");
            }
        }
        StageKind::Pool { pool } => {
            let list = at.key("pool");
            packed.kind = pack::StageKind::Pool;
            for (index, it) in pool.iter().enumerate() {
                packed.routes.push(route(cx, it.stop.way(), it.weight, &it.reward, list.index(index), "encounter"));
            }
            refuse_repeated_routes(cx, &packed.routes, list);
        }
        StageKind::Rest { rest } => {
            packed.kind = pack::StageKind::Rest;
            packed.heal_percent = rest.heal_percent;
            packed.revives = rest.revive;
        }
    }
    packed
}

fn point_out_missing_slots(cx: &mut Cx, campaign: &Campaign) {
    let catalog = cx.catalog;
    let encounter = |id: &str| catalog.get(Table::Encounters, id)?.definition.body.as_ref()?.encounter();
    let fights = Vec::from_iter(campaign.stages.iter().flat_map(CampaignStage::fights).map(|(id, _)| encounter(id)));
    let lacks_slots = |it: &Option<&Encounter>| it.is_some_and(|it| !it.placements.iter().any(|placed| placed.slot));
    let has_characters = catalog.definitions(Table::Characters).next().is_some();
    if has_characters && !fights.is_empty() && fights.iter().all(lacks_slots) {
        let message =
            "none of its fights has a slot for the party, so the party never fights and no wound carries over";
        cx.no_effect(At::top("stages").name(), message);
    }
}

/// A run knows a route by its encounter or offer.
fn refuse_repeated_routes(cx: &mut Cx, routes: &[pack::Route], at: At) {
    let mut seen = rustc_hash::FxHashSet::default();
    for (index, route) in routes.iter().enumerate().filter(|(_, it)| !seen.insert((&it.encounter, &it.offer))) {
        let (key, id) = route.offer.as_ref().map_or(("encounter", &route.encounter), |offer| ("offer", offer));
        cx.report(Finding::new(
            Code::Schema,
            at.index(index).key(key).value(),
            format!("`{id}` is in this stage twice"),
        ));
    }
}

fn reward(cx: &mut Cx, reward: &Option<Reward>, holder: At) -> Option<Box<pack::Reward>> {
    let reward = reward.as_ref()?;
    let at = holder.key("reward");
    let is_for_one = |item: &&_| offers::bearer(cx.catalog, item) == Some(Bearer::Member);
    if let Some(index) = reward.items.iter().position(|item| is_for_one(&&**item)) {
        let message =
            format!("`{}` is a relic for one member, so the player must pick who gets it", reward.items[index]);
        let finding = Finding::new(Code::Schema, at.key("items").index(index).value(), message);
        cx.report(finding.help("make it an option of an offer, and give that as the reward's `draft`"));
    }
    let draft = reward.draft.as_ref().map(|id| {
        cx.resolve(id, at.key("draft"));
        cx.catalog.current_id(Table::Offers, id).into()
    });
    Some(Box::new(pack::Reward {
        draft,
        payments: offers::payments(cx, &reward.currency, Naming::Free, at.key("currency")),
        items: cx.resolve_all(&reward.items, at.key("items")),
        cards: cx.resolve_all(&reward.cards, at.key("cards")),
        curses: cx.resolve_all(&reward.curses, at.key("curses")),
    }))
}

/// A run that had won too many cards could not enter its next fight.
fn refuse_large_hands(cx: &mut Cx, campaign: &Campaign) {
    let catalog = cx.catalog;
    let cards = |reward: Option<&Reward>| reward.map_or(0, |it| it.cards.len());
    let own_hand =
        |id: &str| Some(catalog.get(Table::Encounters, id)?.definition.body.as_ref()?.encounter()?.cards.len());
    let mut won = 0;
    for (index, stage) in campaign.stages.iter().enumerate() {
        let fights = stage.fights();
        let hand = fights.iter().filter_map(|(id, _)| own_hand(id)).max().map(|own| own + campaign.cards.len() + won);
        if let Some(hand) = hand.filter(|&hand| hand > LARGEST_HAND) {
            let message = format!("the hand can have {hand} cards by this stage, and {LARGEST_HAND} is the most");
            return cx.report(Finding::new(Code::TooLarge, At::top("stages").index(index).value(), message));
        }
        if !campaign.carry.cards && !fights.is_empty() {
            won = 0;
        }
        won += cards(stage.reward.as_ref()) + stage.ways().iter().map(|&(_, reward)| cards(reward)).max().unwrap_or(0);
    }
}
