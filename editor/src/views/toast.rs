//! A refusal, shown for a while where the pointer was.

use std::time::Duration;

use eframe::egui::{Id, LayerId, Order, Pos2, Ui, vec2};

use crate::kit::context::Shell;
use crate::kit::{paint, theme};

const SECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Toast {
    /// The notice that it was last raised for.
    serial: u64,
    at: Pos2,
    until: f64,
}

impl Toast {
    pub fn show(&mut self, ui: &Ui, shell: Shell) {
        let Some(notice) = shell.model.notices().last.as_ref().filter(|notice| notice.is_refusal) else { return };
        let (now, pointer, is_pressed) =
            ui.input(|input| (input.time, input.pointer.latest_pos(), input.pointer.any_pressed()));
        if self.serial != notice.serial {
            *self = Self { serial: notice.serial, at: pointer.unwrap_or(ui.max_rect().center()), until: now + SECONDS };
        } else if is_pressed {
            self.until = now;
        }
        if now < self.until {
            let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("toast")));
            paint::plate(&painter, self.at - vec2(0.0, 16.0), notice.text.clone(), theme::DARK.warning);
            ui.ctx().request_repaint_after(Duration::from_secs_f64(self.until - now));
        }
    }
}
