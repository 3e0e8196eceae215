//! The numbers of a unit that formulas can read without an attribute being defined.

words! {
    /// A built-in stat or passive.
    Stat {
        /// Hit points. A formula reads what is left, and a buff changes the maximum.
        Hp = "hp",
        /// Mana. A formula reads what is left.
        Mp = "mp",
        /// Attack.
        Atk = "atk",
        /// Taken off physical damage.
        Def = "def",
        /// Taken off magic damage.
        MagicDef = "magic_def",
        /// The higher acts first.
        Speed = "speed",
        /// Percent chance to dodge.
        Dodge = "dodge",
        /// Percent chance to block.
        Block = "block",
        /// Percent chance to crit.
        Crit = "crit",
        /// Percent added to the damage that it deals.
        DamageDealt = "damage_dealt",
        /// Percent added to the damage that it takes.
        DamageTaken = "damage_taken",
        /// Percent added to its soul's damage.
        SoulDamageUp = "soul_damage_up",
        /// Percent taken off its soul's period.
        SoulCooldownDown = "soul_cooldown_down",
        /// Percent of soul area: each full step adds 1 to the range's depth.
        SoulAreaUp = "soul_area_up",
        /// Percent added to the resonance that it gains.
        ResonanceChargeUp = "resonance_charge_up",
        /// It ignores pushes while it resonates.
        ResonanceKnockbackImmune = "resonance_knockback_immune",
        /// After a calm spell, the next hit on it is cancelled.
        EtherealShield = "ethereal_shield",
        /// Percent added to the battle's coins.
        CoinBonus = "coin_bonus",
        /// Percent chance to ignore a hit.
        IgnoreHit = "ignore_hit",
        /// How many of its `summon` it starts with.
        SummonCount = "summon_count",
        /// A placement may give it any weapon.
        AnyWeapon = "any_weapon",
        /// Its maximum HP. Read only.
        MaxHp = "max_hp",
        /// What is left of its shield. Read only.
        Shield = "shield",
        /// Its yin-yang gauge. Read only.
        YinYang = "yin_yang",
        /// 0 for an ally and 1 for an enemy. Read only.
        Side = "side",
    }
}

impl Stat {
    /// Whether a buff may change it.
    pub fn is_writable(self) -> bool {
        self < Self::MaxHp
    }

    /// Whether it is given in `passives` or `attributes`, not by a key of its own.
    pub fn is_passive(self) -> bool {
        (Self::DamageDealt..=Self::AnyWeapon).contains(&self)
    }
}
