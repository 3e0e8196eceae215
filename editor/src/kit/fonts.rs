//! The typefaces. Letters that they lack, such as Hangul, come from the system's fonts or are added later.

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use eframe::epaint::text::{FontInsert, FontPriority, InsertFontFamily};

const BOLD: &str = "bold";
const ICONS: &str = "icons";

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
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, font, family) in [
        ("plain", inter(400.0), FontFamily::Proportional),
        (BOLD, inter(650.0), FontFamily::Name(BOLD.into())),
        (ICONS, FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES), FontFamily::Name(ICONS.into())),
    ] {
        fonts.font_data.insert(name.into(), font.into());
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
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
