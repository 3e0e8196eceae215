//! Stage 4: the design rules and warnings. A rule reads what is resolved, and reports.

#[macro_use]
pub mod rule;

mod card_cost;
mod charge_style;
mod charge_window;
mod color_clash;
mod density;
mod dps_band;
mod empty_side;
mod fragile;
mod missing_translation;
mod never_acts;
mod never_fires;
mod never_holds;
mod out_of_bounds;
mod overlap;
mod party_unfit;
mod scan_distance;
mod size_mismatch;
mod size_not_allowed;
mod stale_translation;
mod too_many_allies;
mod unhandled_timer;
mod unlock_cycle;
mod unlock_unreachable;
mod unreachable;
mod unset_variable;
mod unused;
mod weapon_not_allowed;
mod yin_yang_flow;

/// A rule that is left out of this is dead code, which fails the lints.
pub const ALL: &[rule::Rule] = &[
    card_cost::RULE,
    charge_style::RULE,
    charge_window::RULE,
    color_clash::RULE,
    density::RULE,
    dps_band::RULE,
    empty_side::RULE,
    fragile::RULE,
    missing_translation::RULE,
    never_acts::RULE,
    never_fires::RULE,
    never_holds::RULE,
    out_of_bounds::RULE,
    overlap::RULE,
    party_unfit::RULE,
    scan_distance::RULE,
    size_mismatch::RULE,
    size_not_allowed::RULE,
    stale_translation::RULE,
    too_many_allies::RULE,
    unhandled_timer::RULE,
    unlock_cycle::RULE,
    unlock_unreachable::RULE,
    unreachable::RULE,
    unset_variable::RULE,
    unused::RULE,
    weapon_not_allowed::RULE,
    yin_yang_flow::RULE,
];
