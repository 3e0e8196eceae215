//! Every number of the battle and character rules. A manifest's `rules` is merged over these defaults.

use std::ops::RangeInclusive;

use crate::{Num, Size};

record! {
    /// The numbers of the game's rules.
    Rules {
        /// The most allies that an encounter may place.
        #[schemars(range(min = 1, max = 25))]
        max_allies: u32 = 4,
        /// A battle still open after this turn is a defeat.
        #[schemars(range(min = 1, max = 1000))]
        turn_limit: u32 = 30,
        /// For each grid, the lowest and highest percentage of (allies + enemies) / (2 × cells).
        density: DensityBands,
        /// For each size, its HP factor and the grids that allow it.
        sizes: SizeRules,
        /// The HP factor of a compressed boss, and the grids that allow one.
        compressed: SizeRule = SizeRule::new(2.5, &[3]),
        /// What the player has to pay for cards with.
        cost: CostRules,
        /// The weakness of a unit that keeps idling.
        idle_penalty: IdlePenalty,
        /// What a crit multiplies physical damage by.
        #[schemars(range(min = 0, max = 1000))]
        crit_factor: f64 = 1.5,
        /// What a block multiplies physical damage by.
        #[schemars(range(min = 0, max = 1000))]
        block_factor: f64 = 0.5,
        /// The option `row_collapse`.
        row_collapse: RowCollapse,
        /// Under the option `row_fortify`, the percent of `atk` that allies gain in a cleared row.
        row_fortify_atk: f64 = 10.0,
        /// Under the option `cross_fire`, the `damage_dealt` that the second attacker gains.
        cross_fire_damage: f64 = 15.0,
        /// The turns for which a slow zone roots a unit.
        slow_turns: u32 = 1,
        /// The turns for which the skill op `taunt` holds.
        taunt_turns: u32 = 2,
        /// The seconds in one turn.
        #[schemars(range(min = 0.01, max = 3600))]
        turn_seconds: f64 = 1.0,
        /// The five zones of the yin-yang gauge.
        yin_yang: GaugeZones,
        /// What a full resonance gauge gives.
        resonance: Resonance,
        /// The passive `ethereal_shield`.
        ethereal_shield: EtherealShield,
        /// The percent of `soul_area_up` that adds 1 to a soul's depth.
        #[schemars(range(min = 1))]
        soul_area_step: f64 = 30.0,
        /// What the checks of characters hold them to.
        balance: Balance,
    }
}

record! {
    /// The density band of each grid, in percent, ends included.
    DensityBands {
        /// The band on 3×3.
        #[serde(rename = "3")]
        #[schemars(inner(range(min = 0, max = 100)))]
        small: [f64; 2] = [40.0, 55.0],
        /// The band on 4×4.
        #[serde(rename = "4")]
        #[schemars(inner(range(min = 0, max = 100)))]
        medium: [f64; 2] = [30.0, 40.0],
        /// The band on 5×5.
        #[serde(rename = "5")]
        #[schemars(inner(range(min = 0, max = 100)))]
        large: [f64; 2] = [24.0, 32.0],
    }
}

record! {
    /// What a size does and where it is allowed.
    SizeRule {
        /// What the unit's HP is multiplied by.
        #[schemars(range(min = 0.01, max = 1000))]
        hp: f64 = 1.0,
        /// The grids that allow it.
        #[schemars(inner(range(min = 3, max = 5)))]
        grids: Vec<u8> = vec![3, 4, 5],
    }
}

impl SizeRule {
    fn new(hp: f64, grids: &[u8]) -> Self {
        Self { hp, grids: grids.to_vec() }
    }
}

record! {
    /// The rule of each size, as rows by columns.
    SizeRules {
        /// One cell.
        #[serde(rename = "1x1")]
        single: SizeRule,
        /// Two rows.
        #[serde(rename = "2x1")]
        tall: SizeRule = SizeRule::new(1.8, &[3, 4, 5]),
        /// Two deep.
        #[serde(rename = "1x2")]
        deep: SizeRule = SizeRule::new(1.5, &[3, 4, 5]),
        /// Two rows, two deep.
        #[serde(rename = "2x2")]
        square: SizeRule = SizeRule::new(3.0, &[4]),
        /// Three rows, two deep.
        #[serde(rename = "3x2")]
        tall_block: SizeRule = SizeRule::new(4.0, &[5]),
        /// Two rows, three deep.
        #[serde(rename = "2x3")]
        deep_block: SizeRule = SizeRule::new(3.5, &[5]),
    }
}

record! {
    /// The cost that pays for cards.
    CostRules {
        /// What the player starts with.
        start: u32 = 3,
        /// What each turn's end adds.
        per_turn: u32 = 1,
        /// The most that the player can have.
        max: u32 = 10,
    }
}

record! {
    /// The weakness of a unit that keeps idling. It lasts until the unit has finished an action.
    IdlePenalty {
        /// How many idles in a row bring it on.
        #[schemars(range(min = 1))]
        after: u32 = 3,
        /// The percent of `atk` and `def` that is lost.
        #[schemars(range(min = 0, max = 100))]
        percent: f64 = 20.0,
    }
}

record! {
    /// What a collapsed row does to allies.
    RowCollapse {
        /// The turns for which an ally that moves into it is stunned.
        stun_turns: u32 = 1,
        /// The `damage_taken` that allies in it gain.
        damage_taken: f64 = 20.0,
        /// If set, a row also collapses once its allies have lost more HP than this.
        damage_total: Option<u32>,
    }
}

record! {
    /// One zone of the yin-yang gauge.
    GaugeZone {
        /// The highest gauge value in the zone. It starts above the zone before it.
        #[schemars(range(max = 100))]
        up_to: u8 = 100,
        /// Percent added to the soul's period.
        soul_cooldown: f64,
        /// Turns added to the statuses that the character inflicts.
        status_turns: u8,
        /// Percent added to `atk` and weapon damage.
        atk: f64,
        /// Added to `damage_dealt`.
        damage_dealt: f64,
        /// Added to `damage_taken`.
        damage_taken: f64,
        /// Resonance gained at each turn's end.
        #[schemars(range(min = 0))]
        resonance: f64,
    }
}

record! {
    /// The five zones of the yin-yang gauge.
    GaugeZones {
        /// The lowest zone.
        extreme_yin: GaugeZone = GaugeZone { up_to: 20, soul_cooldown: -15.0, status_turns: 1, ..GaugeZone::default() },
        /// The second zone.
        yin: GaugeZone = GaugeZone { up_to: 39, soul_cooldown: -15.0, ..GaugeZone::default() },
        /// The middle zone.
        harmony: GaugeZone = GaugeZone { up_to: 60, damage_dealt: 5.0, resonance: 20.0, ..GaugeZone::default() },
        /// The fourth zone.
        yang: GaugeZone = GaugeZone { up_to: 79, atk: 10.0, ..GaugeZone::default() },
        /// The highest zone.
        extreme_yang: GaugeZone = GaugeZone { atk: 25.0, damage_taken: 15.0, ..GaugeZone::default() },
    }
}

record! {
    /// What a full resonance gauge gives.
    Resonance {
        /// The charge at which the gauge empties and the character resonates.
        #[schemars(range(min = 1))]
        full: f64 = 100.0,
        /// The turns for which it resonates.
        turns: u32 = 3,
        /// The `damage_dealt` that it gains meanwhile.
        damage_dealt: f64 = 20.0,
    }
}

record! {
    /// When the ethereal shield is ready.
    EtherealShield {
        /// The seconds that must pass without a hit.
        #[schemars(range(min = 0))]
        calm_seconds: f64 = 3.0,
        /// The seconds that must pass after it has cancelled one.
        #[schemars(range(min = 0))]
        cooldown_seconds: f64 = 15.0,
    }
}

record! {
    /// What the checks of characters hold them to.
    Balance {
        /// The lowest and highest total DPS of a character.
        dps_band: [f64; 2] = [35.0, 40.0],
        /// A character with this much HP or less needs a survival passive.
        fragile_hp: u32 = 70,
        /// The least distance between two key colours, in hundredths of the Oklab scale.
        #[schemars(range(min = 0, max = 100))]
        color_distance: f64 = 8.0,
    }
}

impl Rules {
    /// The grids that exist.
    pub const GRIDS: [u8; 3] = [3, 4, 5];

    pub fn size(&self, size: Size) -> &SizeRule {
        let SizeRules { single, tall, deep, square, tall_block, deep_block } = &self.sizes;
        [single, tall, deep, square, tall_block, deep_block][size.index()]
    }

    /// Whether a unit may stand on `grid` at this size.
    pub fn allows(&self, size: Size, compressed: bool, grid: u8) -> bool {
        if compressed {
            size.is_two_cells() && self.compressed.grids.contains(&grid)
        } else {
            self.size(size).grids.contains(&grid)
        }
    }

    /// The density band of a grid, in percent.
    pub fn band(&self, grid: u8) -> [f64; 2] {
        match grid {
            ..=3 => self.density.small,
            4 => self.density.medium,
            _ => self.density.large,
        }
    }

    /// How many units in all keep a grid in its band.
    pub fn unit_counts(&self, grid: u8) -> RangeInclusive<usize> {
        let cells = Num::from(2 * u32::from(grid).pow(2));
        let [low, high] = self.band(grid).map(|percent| Num::from_f64(percent).percent() * cells);
        low.ceil() as usize..=high.floor() as usize
    }

    /// The density of `units` units on a grid, in percent.
    pub fn density_of(units: usize, grid: u8) -> f64 {
        50.0 * units as f64 / f64::from(grid).powi(2)
    }

    /// The gauge's zones with their names, from extreme yin.
    pub fn gauge_zones(&self) -> [(&'static str, &GaugeZone); 5] {
        let GaugeZones { extreme_yin, yin, harmony, yang, extreme_yang } = &self.yin_yang;
        [
            ("extreme yin", extreme_yin),
            ("yin", yin),
            ("harmony", harmony),
            ("yang", yang),
            ("extreme yang", extreme_yang),
        ]
    }

    /// The zone that a gauge value lies in, with its name.
    pub fn gauge_zone(&self, gauge: u8) -> (&'static str, &GaugeZone) {
        let zones = self.gauge_zones();
        zones.into_iter().find(|(_, zone)| gauge <= zone.up_to).unwrap_or(zones[4])
    }
}
