//! Geometry that gives an answer for any input. `clippy.toml` forbids the methods that these stand in for.

use eframe::egui::{Rect, Vec2};

/// `value`, kept from `least` to `most`. If those cross, or `value` is not a number, it is `least`.
pub fn within(value: f32, least: f32, most: f32) -> f32 {
    if value.is_nan() { least } else { value.min(most).max(least) }
}

/// `rect` less a margin on each side, down to its centre line.
pub fn inset_by(rect: Rect, margin: Vec2) -> Rect {
    Rect::from_center_size(rect.center(), (rect.size() - 2.0 * margin).max(Vec2::ZERO))
}

pub fn inset(rect: Rect, margin: f32) -> Rect {
    inset_by(rect, Vec2::splat(margin))
}

#[cfg(test)]
mod tests {
    use eframe::egui::{pos2, vec2};

    use super::*;

    #[test]
    fn a_rectangle_that_is_inset_too_far_becomes_its_centre_line() {
        let rect = Rect::from_min_size(pos2(10.0, 10.0), vec2(100.0, 40.0));
        let line = inset_by(rect, vec2(9.0, 20.001));
        assert_eq!(line, Rect::from_min_max(pos2(19.0, 30.0), pos2(101.0, 30.0)));
    }

    #[test]
    fn a_range_that_is_inside_out_or_a_value_that_is_no_number_gives_the_least() {
        assert_eq!(
            [within(5.0, 9.0, 2.0), within(f32::NAN, 1.0, 2.0), within(f32::INFINITY, 1.0, 2.0)],
            [9.0, 1.0, 2.0]
        );
    }
}
