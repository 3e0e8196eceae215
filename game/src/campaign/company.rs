//! How a party's members fare between fights.

use halfgrid_schemas::pack::Campaign;
use serde::{Deserialize, Serialize};

use crate::{Member, Presence, UnitView};

/// One member of a run's party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Companion {
    #[serde(flatten)]
    pub member: Member,
    /// It sits out every fight, until a rest revives it.
    #[serde(default)]
    pub fallen: bool,
}

/// A percent of `full_hp`, rounded up.
fn share(full_hp: i64, percent: u32) -> i64 {
    (full_hp.saturating_mul(percent.into()) + 99) / 100
}

impl Companion {
    fn set_hp(&mut self, hp: i64, full_hp: i64) {
        self.member.hp = (hp < full_hp).then(|| hp.clamp(1, u32::MAX.into()) as u32);
    }

    /// Keeps its HP within what its character has in this build of the pack.
    pub(super) fn fit(&mut self, full_hp: i64) {
        self.heal(0, full_hp);
    }

    pub(super) fn heal(&mut self, percent: u32, full_hp: i64) {
        if let Some(hp) = self.member.hp {
            self.set_hp(i64::from(hp) + share(full_hp, percent), full_hp);
        }
    }

    pub(super) fn revive(&mut self, campaign: &Campaign, full_hp: i64) {
        if std::mem::take(&mut self.fallen) {
            self.set_hp(if campaign.carries_hp { share(full_hp, campaign.revive_percent) } else { full_hp }, full_hp);
        }
    }

    /// Takes over what a fight has left of it.
    pub(super) fn leave(&mut self, unit: UnitView, campaign: &Campaign, full_hp: i64) {
        self.fallen = matches!(unit.presence(), Presence::Fallen | Presence::Captured);
        let is_whole = self.fallen || !campaign.carries_hp || unit.hp() == unit.max_hp();
        // HP that was only lent for the fight, by a buff or a large slot, goes back.
        let kept = unit.hp() - (unit.max_hp() - full_hp).max(0);
        self.set_hp(if is_whole { full_hp } else { kept }, full_hp);
        if !campaign.carries_fallen {
            self.revive(campaign, full_hp);
        }
    }
}
