//! The typefaces. Letters that they lack, such as Hangul, come from the system's fonts or are added later.

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use eframe::epaint::text::{FontInsert, FontPriority, InsertFontFamily};

const BOLD: &str = "bold";
const ICONS: &str = "icons";
/// `build.rs` keeps in it only the icons that the source names in full.
const ICON_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.ttf"));

/// Each size of type takes room in the font atlas, so sizes that follow the window are rounded.
fn sized(size: f32, family: FontFamily) -> FontId {
    FontId::new(size.round().max(1.0), family)
}

pub fn plain(size: f32) -> FontId {
    sized(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    sized(size, FontFamily::Name(BOLD.into()))
}

pub fn icons(size: f32) -> FontId {
    sized(size, FontFamily::Name(ICONS.into()))
}

pub fn install(ctx: &Context) {
    let inter = |weight: f32| {
        let mut font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        font.tweak.coords.push("wght", weight);
        font
    };
    // egui's own set has a typeface for text too, which the site would download for nothing.
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("symbols".into(), FontData::from_static(epaint_default_fonts::EGUI_ICONS).into());
    for (name, font, family) in [
        ("plain", inter(400.0), FontFamily::Proportional),
        ("code", FontData::from_static(epaint_default_fonts::HACK_REGULAR), FontFamily::Monospace),
        (BOLD, inter(650.0), FontFamily::Name(BOLD.into())),
        (ICONS, FontData::from_static(ICON_FONT), FontFamily::Name(ICONS.into())),
    ] {
        fonts.font_data.insert(name.into(), font.into());
        let fallbacks = ["plain", "symbols"].into_iter().filter(|it| *it != name);
        fonts.families.insert(family, [name].into_iter().chain(fallbacks).map(Into::into).collect());
    }
    ctx.set_fonts(fonts);
}

/// Adds a typeface for letters that the others lack.
pub fn add(ctx: &Context, name: &str, bytes: Vec<u8>, is_bold: bool) {
    let families = if is_bold {
        vec![FontFamily::Name(BOLD.into())]
    } else {
        vec![FontFamily::Proportional, FontFamily::Monospace]
    };
    let families = families.into_iter().map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    ctx.add_font(FontInsert::new(name, FontData::from_owned(bytes), families.collect()));
}
