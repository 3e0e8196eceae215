//! Stage 4: the design rules and warnings. A rule reads what is resolved, and reports.

#[macro_use]
pub mod rule;

macro_rules! rules {
    ($($file:ident,)*) => {
        $(mod $file;)*

        pub const ALL: &[rule::Rule] = &[$($file::RULE),*];
    };
}

rules! {
    card_cost,
    charge_style,
    charge_window,
    color_clash,
    density,
    dps_band,
    empty_side,
    fragile,
    missing_translation,
    never_acts,
    never_fires,
    never_holds,
    out_of_bounds,
    overlap,
    scan_distance,
    size_mismatch,
    size_not_allowed,
    too_many_allies,
    unhandled_timer,
    unlock_cycle,
    unlock_unreachable,
    unset_variable,
    unused,
    weapon_not_allowed,
    yin_yang_flow,
}
