//! Tries each input on each frame round an attack, to show the real windows.

use serde::Serialize;

use super::{Branch, Drill, Happening, Input, TimedInput};

/// Frames that are tried on either side of the windows.
const MARGIN: u32 = 2;
/// A style may have longer ones, which nobody could read in a chart.
const WIDEST_WINDOW: u32 = 240;
const LONGEST_CHARGE: u32 = 3600;

/// What one input does on each frame round an attack.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SweepRow {
    pub input: Input,
    pub cells: Vec<SweepCell>,
}

/// What one input does on one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SweepCell {
    /// Frames from the impact.
    pub offset: i32,
    /// The branch that answered the attack, if one did.
    pub branch: Option<Branch>,
    pub matched: bool,
    pub precise: bool,
    /// Whether the attack failed to land.
    pub safe: bool,
}

impl SweepCell {
    /// One character for a chart. [`SweepCell::KEY`] explains them.
    pub fn symbol(self) -> char {
        match (self.safe, self.branch.is_some(), self.matched, self.precise) {
            (false, false, ..) => '.',
            (false, true, ..) => 'x',
            (true, false, ..) => 'o',
            (true, true, true, true) => 'M',
            (true, true, true, false) => 'm',
            (true, true, false, true) => 'D',
            (true, true, false, false) => 'd',
        }
    }

    pub const KEY: &str =
        "m matching branch, d defends without its result (capitals: precise), o avoided, x branched but hit, . hit";
}

impl Drill {
    /// Sweeps one attack of a drill that has not been stepped. For each try the hero stands unharmed at the start, has
    /// held a charge since just after the attack before, and makes one input.
    pub fn sweep(&self, attack: usize) -> Vec<SweepRow> {
        let attacks = &self.definition().attacks;
        let style = self.style();
        let Some(impact) = attacks.get(attack).map(|attack| attack.frame) else { return Vec::new() };
        let before = attacks[..attack].iter().map(|earlier| earlier.frame).rfind(|&frame| frame < impact);
        let windows = [style.instant_window.first, style.chain_window.first].map(i32::unsigned_abs);
        let widest = windows.into_iter().chain([style.signal_frames]).max().unwrap_or(0).min(WIDEST_WINDOW) + MARGIN;
        let full = style.stages.iter().map(|stage| stage.frame).max().unwrap_or(0).min(LONGEST_CHARGE);
        let press = before.map_or(0, |frame| frame + 1).max(impact.saturating_sub(widest + full));
        let mut start = self.clone();
        start.state.frame = press;
        start.run(
            &[TimedInput::new(press, Input::Press)],
            impact.saturating_sub(widest).max(press + 1),
            &mut Vec::new(),
        );
        let attempt = |input: Input, frame: u32| {
            let mut events = Vec::new();
            start.clone().run(&[TimedInput::new(frame, input)], impact.max(frame).saturating_add(1), &mut events);
            let offset = (i64::from(frame) - i64::from(impact)) as i32;
            let mut cell = SweepCell { offset, branch: None, matched: false, precise: false, safe: true };
            for event in events {
                match event.what {
                    Happening::Branched { branch, attack: Some(it), matched, precise, .. } if it == attack => {
                        cell = SweepCell { branch: Some(branch), matched, precise, ..cell };
                    }
                    Happening::Hurt { attack: it, .. } if it == attack => cell.safe = false,
                    _ => {}
                }
            }
            cell
        };
        let frames = start.state.frame.max(impact.saturating_sub(widest))..=impact.saturating_add(MARGIN);
        let row = |input| SweepRow { input, cells: frames.clone().map(|frame| attempt(input, frame)).collect() };
        [Input::Parry, Input::Release, Input::Left, Input::Aim, Input::Dodge].map(row).into()
    }
}
