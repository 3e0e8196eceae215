//! Finding where a win rate drops all at once.

use halfgrid_lab::Curve;

fn traced(win_rate: impl Fn(f64) -> f64) -> Curve {
    let mut curve = Curve::new(1.0);
    [100.0, 400.0].into_iter().for_each(|value| curve.add(value, win_rate(value)));
    while let Some(value) = curve.next_to_try() {
        curve.add(value, win_rate(value));
    }
    curve
}

#[test]
fn a_sudden_drop_is_found_and_a_slope_is_not_one() {
    let cliff = traced(|hp| if hp <= 221.0 { 0.89 } else { 0.0 }).cliff().unwrap();
    assert!((210.0..=221.0).contains(&cliff.from.value) && (222.0..=232.0).contains(&cliff.to.value), "{cliff:?}");
    assert_eq!(traced(|hp| (400.0 - hp) / 300.0).cliff(), None);
}
