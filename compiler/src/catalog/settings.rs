//! What the schema can't say of `rules`: numbers that must be in order.

use halfgrid_schemas::{Code, Rules};

use crate::diagnostic::finding::{Finding, Place};

pub fn out_of_order(rules: &Rules) -> Vec<Finding> {
    let bands = Rules::GRIDS
        .map(|grid| (format!("density/{grid}"), rules.band(grid)))
        .into_iter()
        .chain([("balance/dps_band".into(), rules.balance.dps_band)]);
    let backwards = bands
        .filter(|(_, [low, high])| low > high)
        .map(|(pointer, _)| (pointer, "a band is its lowest value, then its highest"));
    let zones = (!rules.gauge_zones().is_sorted_by_key(|(_, zone)| zone.up_to))
        .then(|| ("yin_yang".into(), "each zone's `up_to` must be at least that of the zone before"));
    backwards
        .chain(zones)
        .map(|(pointer, message)| Finding::new(Code::Schema, Place::value(format!("/rules/{pointer}")), message))
        .collect()
}
