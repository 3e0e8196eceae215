//! `charge-style`, `charge-window` and `scan-distance`.

use halfgrid_schemas::{Code, Num, content::ChargeStyle};

use crate::diagnostic::{Finding, Place};
use crate::lower::Cx;

pub fn check(cx: &mut Cx, style: &ChargeStyle) {
    let mut report =
        |code, pointer: &str, message: String| cx.report(Finding::new(code, Place::value(pointer), message));
    for (index, pair) in style
        .stages
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| pair[1].frame <= pair[0].frame || pair[1].power <= pair[0].power)
    {
        let message = format!(
            "stage {} must come later and be stronger than stage {}, which is ×{} at frame {}",
            index + 2,
            index + 1,
            pair[0].power,
            pair[0].frame
        );
        report(Code::ChargeStyle, &format!("/stages/{}", index + 1), message);
    }
    let windows = [
        ("/precise_window", style.precise_window),
        ("/instant/window", style.instant.window),
        ("/chain/window", style.chain.window),
    ];
    for (pointer, [first, last]) in windows.into_iter().filter(|(_, [first, last])| first > last || *first > 0) {
        report(
            Code::ChargeStyle,
            pointer,
            format!("the window from {first} to {last} holds no frame before the impact"),
        );
    }
    let drift = &style.drift;
    let [first, last] = style.precise_window;
    if drift.invulnerable_frames > drift.frames {
        report(
            Code::ChargeStyle,
            "/drift/invulnerable_frames",
            format!("{} invulnerable frames are more than the drift's {}", drift.invulnerable_frames, drift.frames),
        );
    }
    for (name, [from, to]) in [("instant", style.instant.window), ("chain", style.chain.window)] {
        if first <= last && from <= to && (first < from || last > to) {
            let frame = if last > to { last } else { first };
            report(
                Code::ChargeWindow,
                "/precise_window",
                format!(
                    "frame {frame} is precise but outside the {name} window, {from} to {to}, so that branch fails there"
                ),
            );
        }
    }
    let needed = Num::from_f64(drift.scan_metres) * drift.max_parts.into();
    let covered = Num::from_f64(drift.speed) * drift.frames.into();
    if needed > covered {
        report(
            Code::ScanDistance,
            "/drift",
            format!("{} scans need {needed} m, and a drift covers {covered} m", drift.max_parts),
        );
    }
}
