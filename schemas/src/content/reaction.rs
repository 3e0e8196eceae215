//! Steps that run when something happens, and the relics that bring them.

use super::{Dict, Range, StatId, Step, Trigger};

record! {
    /// Steps that the holder runs when something happens. A reaction never sets itself off.
    Reaction requires ["when", "steps"] {
        /// What sets it off.
        when: Occasion,
        /// The steps that the holder runs.
        steps: Vec<Step>,
        /// How steps aimed at `targets` find them, where no other unit is involved.
        range: Range,
    }
}

words! {
    /// What sets a reaction off.
    Occasion {
        /// The holder enters the battle. A buff's reaction runs when the buff is gained.
        BattleStarts = "battle_starts",
        /// A turn ends.
        TurnEnds = "turn_ends",
        /// The holder is about to use an intent, a weapon or a soul.
        Acts = "acts",
        /// The holder is hit. The attacker is the target.
        IsHit = "is_hit",
        /// The holder dodges. The attacker is the target.
        Dodges = "dodges",
        /// The holder lands a critical hit. Whoever took it is the target.
        Crits = "crits",
        /// The holder fells an enemy.
        FellsEnemy = "fells_enemy",
        /// An enemy falls.
        EnemyFalls = "enemy_falls",
        /// Another ally falls.
        AllyFalls = "ally_falls",
    }
}

impl From<Occasion> for Trigger {
    fn from(occasion: Occasion) -> Self {
        match occasion {
            Occasion::BattleStarts => Self::BattleStart,
            Occasion::TurnEnds => Self::TurnEnd,
            Occasion::Acts => Self::OnSkill,
            Occasion::IsHit => Self::HitBy,
            Occasion::Dodges => Self::OnDodge,
            Occasion::Crits => Self::DoCrit,
            Occasion::FellsEnemy => Self::DefeatTag,
            Occasion::EnemyFalls => Self::OnEnemydown,
            Occasion::AllyFalls => Self::OnFrienddown,
        }
    }
}

impl Trigger {
    /// Whether a reaction to it is aimed at the other party, and not by its range.
    pub fn has_opponent(self) -> bool {
        matches!(self, Self::HitBy | Self::OnDodge | Self::DoCrit)
    }

    /// Whether it happens to a whole side at once, so that a party's relic answers it only once.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::BattleStart | Self::TurnEnd | Self::OnEnemydown | Self::OnFrienddown)
    }
}

record! {
    /// What an item does in battle for those who carry it.
    Relic {
        /// Who carries it.
        bearer: Bearer,
        /// Added to each stat or attribute.
        add: Dict<StatId, f64>,
        /// Percent added to each stat or attribute.
        #[schemars(extend("x-unit" = "percent"))]
        percent: Dict<StatId, f64>,
        /// What it does when something happens.
        #[schemars(length(max = 16))]
        reactions: Vec<Reaction>,
    }
}

words! {
    /// Who carries a relic.
    Bearer {
        /// One member of the party.
        Member = "member",
        /// The party. Every member has its figures, and what happens to all at once sets it off once.
        Party = "party",
    }
}
