//! Finds the value of one number that gives a win rate.

/// The nearest that a search came.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuned {
    pub value: f64,
    pub win_rate: f64,
    /// The lowest and highest win rate that were seen.
    pub range: (f64, f64),
}

/// A value, as a number of steps, and its win rate.
#[derive(Clone, Copy, Default)]
struct Sample {
    steps: i64,
    win_rate: f64,
}

/// Takes off the noise of binary fractions, so that three steps of 0.1 are 0.3.
pub(crate) fn tidy(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

/// Scans from `low` to `high` in multiples of `step`, then bisects wherever the win rate crosses `target`.
/// No value outside that range is tried: if it holds no multiple of `step`, its ends are. Of equally good values it takes the
/// nearest to `now`.
pub fn tune<E>(
    (low, high): (f64, f64),
    step: f64,
    now: f64,
    target: f64,
    mut win_rate: impl FnMut(f64) -> Result<f64, E>,
) -> Result<Tuned, E> {
    const SCANS: i128 = 8;
    let lowest = tidy(low / step).ceil() as i64;
    let highest = tidy(high / step).floor() as i64;
    let (first, last) = (lowest.min(highest), lowest.max(highest));
    let value = |steps: i64| tidy(steps as f64 * step).min(high).max(low);
    let mut sample = |steps: i64| Ok(Sample { steps, win_rate: win_rate(value(steps))? });

    let span = i128::from(last) - i128::from(first);
    let mut points = Vec::from_iter((0..=SCANS).map(|scan| (i128::from(first) + span * scan / SCANS) as i64));
    let present = ((now / step).round() as i64).clamp(first, last);
    points.push(present);
    points.sort_unstable();
    points.dedup();
    let mut seen = points.into_iter().map(&mut sample).collect::<Result<Vec<_>, E>>()?;
    let side = |it: Sample| it.win_rate - target;
    for index in 1..seen.len() {
        let (mut below, mut above) = (seen[index - 1], seen[index]);
        while side(below) * side(above) < 0.0 && above.steps - below.steps > 1 {
            let middle = sample(below.steps.midpoint(above.steps))?;
            seen.push(middle);
            if side(middle) * side(below) > 0.0 {
                below = middle;
            } else {
                above = middle;
            }
        }
    }
    let range = seen.iter().fold((1.0, 0.0), |(least, most), it| (it.win_rate.min(least), it.win_rate.max(most)));
    let miss = |it: Sample| (side(it).abs() * 1e9).round() as u64;
    let mut nearest = seen.into_iter().min_by_key(|&it| (miss(it), it.steps.abs_diff(present))).unwrap_or_default();
    let mut worse = present;
    while nearest.steps.abs_diff(worse) > 1 {
        let middle = sample(nearest.steps.midpoint(worse))?;
        if miss(middle) <= miss(nearest) {
            nearest = middle;
        } else {
            worse = middle.steps;
        }
    }
    Ok(Tuned { value: value(nearest.steps), win_rate: nearest.win_rate, range })
}
