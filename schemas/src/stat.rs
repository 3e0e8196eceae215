//! The numbers of a unit that formulas can read without an attribute being defined.

/// Where a stat's value comes from.
#[derive(PartialEq)]
enum Source {
    /// A key of the unit.
    OwnKey(Scale),
    /// The unit's `passives` or `attributes`.
    Passive(Scale),
    /// The battle.
    ReadOnly,
}

#[derive(PartialEq)]
enum Scale {
    Plain,
    /// 15 means 15%.
    Percent,
}

words! {
    /// A built-in stat or passive.
    Stat classed by Source {
        /// Hit points. A formula reads what is left, and a buff changes the maximum.
        Hp = "hp" => OwnKey(Scale::Plain),
        /// Mana. A formula reads what is left.
        Mp = "mp" => OwnKey(Scale::Plain),
        /// Attack.
        Atk = "atk" => OwnKey(Scale::Plain),
        /// Taken off physical damage.
        Def = "def" => OwnKey(Scale::Plain),
        /// Taken off magic damage.
        MagicDef = "magic_def" => OwnKey(Scale::Plain),
        /// The higher acts first.
        Speed = "speed" => OwnKey(Scale::Plain),
        /// Percent chance to dodge.
        Dodge = "dodge" => OwnKey(Scale::Percent),
        /// Percent chance to block.
        Block = "block" => OwnKey(Scale::Percent),
        /// Percent chance to crit.
        Crit = "crit" => OwnKey(Scale::Percent),
        /// Percent added to the damage that it deals.
        DamageDealt = "damage_dealt" => Passive(Scale::Percent),
        /// Percent added to the damage that it takes.
        DamageTaken = "damage_taken" => Passive(Scale::Percent),
        /// Percent added to its soul's damage.
        SoulDamageUp = "soul_damage_up" => Passive(Scale::Percent),
        /// Percent taken off its soul's period.
        SoulCooldownDown = "soul_cooldown_down" => Passive(Scale::Percent),
        /// Percent of soul area: each full step adds 1 to the range's depth.
        SoulAreaUp = "soul_area_up" => Passive(Scale::Percent),
        /// Percent added to the resonance that it gains.
        ResonanceChargeUp = "resonance_charge_up" => Passive(Scale::Percent),
        /// It ignores pushes while it resonates.
        ResonanceKnockbackImmune = "resonance_knockback_immune" => Passive(Scale::Plain),
        /// After a calm spell, the next hit on it is cancelled.
        EtherealShield = "ethereal_shield" => Passive(Scale::Plain),
        /// Percent added to the battle's coins.
        CoinBonus = "coin_bonus" => Passive(Scale::Percent),
        /// Percent chance to ignore a hit.
        IgnoreHit = "ignore_hit" => Passive(Scale::Percent),
        /// How many of its `summon` it starts with.
        SummonCount = "summon_count" => Passive(Scale::Plain),
        /// A placement may give it any weapon.
        AnyWeapon = "any_weapon" => Passive(Scale::Plain),
        /// Its maximum HP. Read only.
        MaxHp = "max_hp" => ReadOnly,
        /// What is left of its shield. Read only.
        Shield = "shield" => ReadOnly,
        /// Its yin-yang gauge. Read only.
        YinYang = "yin_yang" => ReadOnly,
        /// 0 for an ally and 1 for an enemy. Read only.
        Side = "side" => ReadOnly,
    }
}

impl Stat {
    /// Whether a unit gives it by a key of its own, as it does `hp`.
    pub fn has_own_key(self) -> bool {
        matches!(self.class(), Source::OwnKey(_))
    }

    /// Whether it is a number of percent, so that 15 means 15%.
    pub fn is_percent(self) -> bool {
        matches!(self.class(), Source::OwnKey(Scale::Percent) | Source::Passive(Scale::Percent))
    }

    /// Whether a buff may change it.
    pub fn is_writable(self) -> bool {
        self.class() != Source::ReadOnly
    }

    /// Whether it is given in `passives` or `attributes`, not by a key of its own.
    pub fn is_passive(self) -> bool {
        matches!(self.class(), Source::Passive(_))
    }
}
