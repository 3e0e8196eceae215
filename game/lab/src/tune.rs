//! Finds the value of one number that gives a win rate.

/// The nearest that a search came.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuned {
    pub value: f64,
    pub win_rate: f64,
    /// The lowest and highest win rate that were seen.
    pub range: (f64, f64),
}

/// Scans from `low` to `high` in multiples of `step`, then bisects wherever the win rate crosses `target`.
pub fn tune<E>(
    (low, high): (f64, f64),
    step: f64,
    target: f64,
    mut win_rate: impl FnMut(f64) -> Result<f64, E>,
) -> Result<Tuned, E> {
    const SCANS: i64 = 8;
    let first = (low / step).ceil() as i64;
    let last = (high / step).floor() as i64;
    let value = |steps: i64| (steps as f64 * step * 1e6).round() / 1e6;
    let mut points: Vec<_> = (0..=SCANS)
        .map(|index| first + (i128::from(last.saturating_sub(first)) * i128::from(index) / i128::from(SCANS)) as i64)
        .collect();
    points.dedup();
    let mut seen = points.into_iter().map(|at| Ok((at, win_rate(value(at))?))).collect::<Result<Vec<_>, E>>()?;
    for index in 1..seen.len() {
        let mut below = seen[index - 1];
        let mut above = seen[index];
        while (below.1 - target) * (above.1 - target) < 0.0 && above.0 - below.0 > 1 {
            let at = below.0.midpoint(above.0);
            let middle = (at, win_rate(value(at))?);
            seen.push(middle);
            *(if (middle.1 - target) * (below.1 - target) > 0.0 { &mut below } else { &mut above }) = middle;
        }
    }
    let range = seen.iter().fold((1.0, 0.0), |(low, high), (_, rate)| (rate.min(low), rate.max(high)));
    let (at, win_rate) =
        seen.into_iter().min_by(|a, b| (a.1 - target).abs().total_cmp(&(b.1 - target).abs())).unwrap_or_default();
    Ok(Tuned { value: value(at), win_rate, range })
}
