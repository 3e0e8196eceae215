//! The one look: colours, sizes of type, spacing and radii, dark and light.

use eframe::egui::{self, Color32, CornerRadius, FontId, Margin, Stroke, Style, TextStyle, Theme, Ui, vec2};
use halfgrid_compiler::Definition;
use halfgrid_schemas::Side;

use super::fonts;

pub const SMALL: f32 = 11.0;
pub const BODY: f32 = 13.0;
pub const LEAD: f32 = 15.0;
pub const TITLE: f32 = 21.0;

pub const GAP: f32 = 8.0;
pub const ROW: f32 = 24.0;
/// The least that a finger can be sure to hit.
pub const FINGER: f32 = 44.0;
pub const RADIUS: f32 = 5.0;
pub const CARD_RADIUS: f32 = 8.0;

/// Art is neon, so it stands on this plate in both themes, and what is written beside it uses [`DARK`].
pub const PLATE: Color32 = rgb(0x131A30);

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub struct Palette {
    /// Behind a page.
    pub ground: Color32,
    /// Behind the panels round it, and cards on it.
    pub panel: Color32,
    /// Buttons, and what is pointed at.
    pub raised: Color32,
    pub selected: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub strong: Color32,
    pub weak: Color32,
    pub accent: Color32,
    /// Text on a fill of any of the bright colours.
    pub on_bright: Color32,
    pub ally: Color32,
    pub enemy: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub error: Color32,
}

pub const DARK: Palette = Palette {
    ground: rgb(0x090D1A),
    panel: rgb(0x101628),
    raised: rgb(0x1E2742),
    selected: rgb(0x143A48),
    line: rgb(0x2B3658),
    ink: rgb(0xD3DAEC),
    strong: rgb(0xFFFFFF),
    weak: rgb(0x9CA8C6),
    accent: rgb(0x3DE0D6),
    on_bright: rgb(0x06101C),
    ally: rgb(0x6CB8FF),
    enemy: rgb(0xFF8A9B),
    good: rgb(0x5FDB94),
    warning: rgb(0xFFC55C),
    error: rgb(0xFF8A80),
};

pub const LIGHT: Palette = Palette {
    ground: rgb(0xF1F3F9),
    panel: rgb(0xFFFFFF),
    raised: rgb(0xE4E8F3),
    selected: rgb(0xD2F1EF),
    line: rgb(0xC5CCDF),
    ink: rgb(0x27304A),
    strong: rgb(0x090D1A),
    weak: rgb(0x535E7C),
    accent: rgb(0x006B6B),
    on_bright: rgb(0xFFFFFF),
    ally: rgb(0x135CB5),
    enemy: rgb(0xB3203F),
    good: rgb(0x126B3A),
    warning: rgb(0x825000),
    error: rgb(0xB3231B),
};

pub fn of(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

impl Palette {
    pub fn side(&self, side: Side) -> Color32 {
        if side == Side::Ally { self.ally } else { self.enemy }
    }

    pub fn problem(&self, is_error: bool) -> Color32 {
        if is_error { self.error } else { self.warning }
    }

    fn dress(&self, style: &mut Style) {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(SMALL)),
            (TextStyle::Body, FontId::proportional(BODY)),
            (TextStyle::Button, FontId::proportional(BODY)),
            (TextStyle::Heading, fonts::bold(LEAD)),
            (TextStyle::Monospace, FontId::monospace(BODY)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 5.0), vec2(GAP, 3.0));
        (spacing.interact_size, spacing.window_margin) = (vec2(ROW, ROW), Margin::same(16));
        spacing.tooltip_width = 360.0;
        spacing.scroll.dormant_handle_opacity = 0.5;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (self.panel, self.panel, self.ground);
        (visuals.faint_bg_color, visuals.weak_text_color) = (self.raised.gamma_multiply(0.4), Some(self.weak));
        (visuals.hyperlink_color, visuals.warn_fg_color, visuals.error_fg_color) =
            (self.accent, self.warning, self.error);
        (visuals.selection.bg_fill, visuals.selection.stroke) = (self.selected, Stroke::new(1.0, self.accent));
        (visuals.window_stroke, visuals.text_cursor.stroke.color) = (Stroke::new(1.0, self.line), self.accent);
        (visuals.window_corner_radius, visuals.menu_corner_radius) = (CARD_RADIUS.into(), CARD_RADIUS.into());
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        for (look, fill, outline, ink) in [
            (&mut widgets.noninteractive, self.panel, self.line, self.ink),
            (&mut widgets.inactive, self.raised, self.line, self.ink),
            (&mut widgets.hovered, self.raised, self.accent, self.strong),
            (&mut widgets.active, self.selected, self.accent, self.strong),
            (&mut widgets.open, self.selected, self.accent, self.strong),
        ] {
            (look.bg_fill, look.weak_bg_fill, look.bg_stroke) = (fill, fill, Stroke::new(1.0, outline));
            (look.fg_stroke, look.corner_radius, look.expansion) =
                (Stroke::new(1.5, ink), CornerRadius::from(RADIUS), 0.0);
        }
    }
}

/// Call it before anything is drawn.
pub fn install(ctx: &egui::Context) {
    fonts::install(ctx);
    ctx.style_mut_of(Theme::Dark, |style| DARK.dress(style));
    ctx.style_mut_of(Theme::Light, |style| LIGHT.dress(style));
}

/// Makes every control and text large enough for a phone.
pub fn suit_fingers(ui: &mut Ui) {
    let enlarge = |style: &mut egui::Style| {
        (style.spacing.interact_size, style.spacing.button_padding) = (vec2(FINGER, FINGER), vec2(12.0, GAP));
        (style.spacing.icon_width, style.spacing.icon_width_inner) = (22.0, 12.0);
        let sizes = [(TextStyle::Small, BODY), (TextStyle::Body, LEAD), (TextStyle::Button, LEAD)];
        style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
    };
    if ui.spacing().interact_size.y < FINGER {
        ui.ctx().all_styles_mut(enlarge);
        enlarge(ui.style_mut());
    }
}

pub fn key_color(definition: Option<&Definition>) -> Color32 {
    let rgb = definition.and_then(|it| it.body.as_ref()?.fighter()?.color.as_ref()).map(|color| color.rgb());
    rgb.map_or(DARK.weak, |[r, g, b]| Color32::from_rgb(r, g, b))
}

/// Black or white, whichever reads better on `fill`.
pub fn ink_on(fill: Color32) -> Color32 {
    if contrast(fill, Color32::BLACK) > contrast(fill, Color32::WHITE) { Color32::BLACK } else { Color32::WHITE }
}

/// As WCAG defines it, from 1 to 21.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(egui::Rgba::from).map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    a.max(b) / a.min(b)
}

/// Whether the window is as narrow as a phone.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 620.0
}

#[cfg(test)]
mod tests {
    use super::*;

    const AA: f32 = 4.5;

    #[test]
    fn all_text_meets_wcag_aa_on_every_ground() {
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
        for (it, plate) in [(&DARK, Some(PLATE)), (&LIGHT, None)] {
            let bright = [it.accent, it.ally, it.enemy, it.good, it.warning, it.error];
            for ground in [it.ground, it.panel, it.raised, it.selected].into_iter().chain(plate) {
                for ink in [it.ink, it.strong, it.weak].into_iter().chain(bright) {
                    assert!(contrast(ink, ground) >= AA, "{ink:?} on {ground:?}: {}", contrast(ink, ground));
                }
            }
            assert!(bright.iter().all(|&fill| contrast(it.on_bright, fill) >= AA));
        }
    }
}
