//! How a party's members fare between fights.

use halfgrid_schemas::pack::Campaign;
use serde::{Deserialize, Serialize};

use crate::{Member, Presence};

/// One member of a run's party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub(super) fn set_hp(&mut self, hp: i64, full_hp: i64) {
        self.member.hp = (hp < full_hp).then(|| hp.clamp(1, u32::MAX.into()) as u32);
    }

    pub(super) fn heal(&mut self, percent: u32, full_hp: i64) {
        if let Some(hp) = self.member.hp {
            self.set_hp(i64::from(hp) + share(full_hp, percent), full_hp);
        }
    }

    /// It keeps 1 HP at least.
    pub(super) fn hurt(&mut self, percent: u32, full_hp: i64) {
        if !self.fallen {
            self.set_hp(self.member.hp.map_or(full_hp, i64::from) - share(full_hp, percent), full_hp);
        }
    }

    pub(super) fn revive(&mut self, campaign: &Campaign, full_hp: i64) {
        if std::mem::take(&mut self.fallen) {
            self.set_hp(if campaign.carries_hp { share(full_hp, campaign.revive_percent) } else { full_hp }, full_hp);
        }
    }

    /// Takes over what a fight has left of it.
    pub(super) fn leave(&mut self, presence: Presence, wounds: i64, campaign: &Campaign, full_hp: i64) {
        self.fallen = matches!(presence, Presence::Fallen | Presence::Captured);
        self.set_hp(
            if self.fallen || !campaign.carries_hp { full_hp } else { full_hp.saturating_sub(wounds) },
            full_hp,
        );
        if !campaign.carries_fallen {
            self.revive(campaign, full_hp);
        }
    }
}
