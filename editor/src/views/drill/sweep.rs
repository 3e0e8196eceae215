//! What comes of an input on each frame, as colours, patterns and icons, with their legend.

use eframe::egui::{Painter, Rect, Sense, Ui, vec2};
use halfgrid_game::drill::SweepCell;
use halfgrid_words::say;

use crate::kit::icons::{self, Icon};
use crate::kit::paint;
use crate::kit::theme::{self, Palette};

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Answered { is_precise: bool },
    Defended { is_precise: bool },
    Avoided,
    BranchedButHit,
    Hit,
}

const LEGEND: [Fate; 6] = [
    Fate::Answered { is_precise: false },
    Fate::Answered { is_precise: true },
    Fate::Defended { is_precise: false },
    Fate::Avoided,
    Fate::BranchedButHit,
    Fate::Hit,
];

impl Fate {
    pub fn of(cell: SweepCell) -> Self {
        match (cell.safe, cell.branch.is_some()) {
            (true, true) if cell.matched => Self::Answered { is_precise: cell.precise },
            (true, true) => Self::Defended { is_precise: cell.precise },
            (true, false) => Self::Avoided,
            (false, true) => Self::BranchedButHit,
            (false, false) => Self::Hit,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Answered { is_precise: false } => say!("answers-signal"),
            Self::Answered { is_precise: true } => say!("answers-it-precisely"),
            Self::Defended { is_precise: false } => say!("defends-with-wrong-branch"),
            Self::Defended { is_precise: true } => say!("defends-precisely-with-wrong-branch"),
            Self::Avoided => say!("avoids-blow"),
            Self::BranchedButHit => say!("branches-but-is-hit"),
            Self::Hit => say!("is-hit"),
        }
    }

    pub fn draw(self, painter: &Painter, palette: &Palette, rect: Rect) {
        let (fill, icon) = match self {
            Self::Answered { is_precise } => (palette.good, Some(if is_precise { Icon::Star } else { Icon::Check })),
            Self::Defended { is_precise } => {
                (palette.ally, Some(if is_precise { Icon::ShieldCheck } else { Icon::Shield }))
            }
            Self::Avoided => (palette.accent, Some(Icon::Wind)),
            Self::BranchedButHit => (palette.warning, Some(Icon::X)),
            Self::Hit => (palette.raised, None),
        };
        painter.rect_filled(rect, 2.0, fill);
        match icon {
            Some(icon) => icons::paint(&painter.with_clip_rect(rect), rect.center(), icon, 11.0, palette.on_bright),
            None => paint::hatch(painter, rect, palette.error.gamma_multiply(0.35)),
        }
    }
}

pub fn legend(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        for fate in LEGEND {
            let words = ui.painter().layout_no_wrap(
                fate.words().into(),
                crate::kit::fonts::plain(theme::SMALL),
                theme::of(ui).ink,
            );
            let (rect, _) = ui.allocate_exact_size(vec2(words.size().x + 30.0, 15.0), Sense::hover());
            fate.draw(ui.painter(), theme::of(ui), rect.with_max_x(rect.left() + 20.0));
            ui.painter().galley(rect.min + vec2(24.0, 1.0), words, theme::of(ui).ink);
        }
    });
}
