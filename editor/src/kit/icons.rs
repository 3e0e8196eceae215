//! Which icon stands for what. All are of one font.

use eframe::egui::{Align2, Color32, Painter, Pos2, RichText};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{OfferKind, Status, ZoneKind};
pub use lucide_icons::Icon;

use super::fonts;
use crate::model::document::overview;
use crate::model::document::place::Page;
use crate::model::forecast::Deed;

pub fn text(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(fonts::icons(14.0))
}

pub fn paint(painter: &Painter, centre: Pos2, icon: Icon, size: f32, color: Color32) {
    painter.text(centre, Align2::CENTER_CENTER, icon.unicode(), fonts::icons(size), color);
}

pub fn problem(is_error: bool) -> Icon {
    if is_error { Icon::CircleX } else { Icon::TriangleAlert }
}

pub fn deed(deed: Deed) -> Icon {
    match deed {
        Deed::Attack => Icon::Sword,
        Deed::Heal => Icon::HeartPulse,
        Deed::Shield => Icon::Shield,
        Deed::Buff => Icon::Sparkles,
        Deed::Move => Icon::Move,
        Deed::Swap => Icon::ArrowLeftRight,
        Deed::Summon => Icon::UserPlus,
        Deed::Capture => Icon::Lasso,
        Deed::Zone(kind) => zone(kind),
        Deed::Say => Icon::MessageCircle,
        Deed::Other => Icon::WandSparkles,
    }
}

pub fn status(status: Status) -> Icon {
    match status {
        Status::Stun => Icon::Zap,
        Status::Root => Icon::Anchor,
        Status::Taunt => Icon::Megaphone,
        Status::Silence => Icon::VolumeX,
        Status::Calm => Icon::Leaf,
        Status::Fear => Icon::Frown,
        Status::Stealth => Icon::EyeOff,
        Status::Confusion => Icon::Shuffle,
    }
}

pub fn zone(kind: ZoneKind) -> Icon {
    match kind {
        ZoneKind::Fire => Icon::Flame,
        ZoneKind::Heal => Icon::HeartPulse,
        ZoneKind::Slow => Icon::Snail,
    }
}

pub fn table(table: Table) -> Icon {
    match table {
        Table::Campaigns => Icon::Route,
        Table::Encounters => Icon::Swords,
        Table::Formations => Icon::Grid3x3,
        Table::Expectations => Icon::ListChecks,
        Table::Characters => Icon::User,
        Table::Units => Icon::Ghost,
        Table::Intents => Icon::Crosshair,
        Table::Cards => Icon::Layers,
        Table::Weapons => Icon::Sword,
        Table::Souls => Icon::Flame,
        Table::Buffs => Icon::Sparkles,
        Table::Attributes => Icon::WandSparkles,
        Table::Unlocks => Icon::LockOpen,
        Table::Items => Icon::Gem,
        Table::Curses => Icon::Skull,
        Table::Offers => Icon::Gift,
        Table::Currencies => Icon::Coins,
        Table::Players => Icon::Bot,
        Table::Tables => Icon::Columns3,
        Table::Own(_) => Icon::Rows3,
        Table::Scripts => Icon::ScrollText,
        Table::Commands => Icon::Terminal,
        Table::Translations => Icon::MessageCircle,
        Table::Drills => Icon::Target,
        Table::ChargeStyles => Icon::Zap,
    }
}

pub fn offer(kind: OfferKind) -> Icon {
    match kind {
        OfferKind::Draft => Icon::Gift,
        OfferKind::Shop => Icon::Store,
        OfferKind::Event => Icon::Signpost,
        OfferKind::Rest => Icon::Tent,
    }
}

pub fn page(page: &Page) -> Icon {
    match page {
        Page::Definition(key) => table(key.table),
        Page::Table(it) => table(*it),
        _ => overview::of(page).map_or(Icon::FileText, |it| it.icon),
    }
}
