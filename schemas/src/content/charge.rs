//! Charge combat: real time, at 60 frames a second.

use super::{ChargeStyleId, DamageExpression, Id, UnitId};

record! {
    /// The numbers of charge combat. Windows are the first and last frame, counted from an attack's impact.
    ChargeStyle {
        /// A hold of fewer frames is a tap. From this frame on, a charge can branch.
        hold_frames: u32 = 6,
        /// The power of a strike below stage 1.
        #[schemars(range(min = 0))]
        base_power: f64 = 1.0,
        /// The frames of holding at which each stage is reached, and its power.
        #[schemars(length(min = 1, max = 9))]
        stages: Vec<Stage> = [(24, 1.0), (48, 1.5), (72, 2.2)].map(|(frame, power)| Stage { frame, power }).into(),
        /// How many frames before its impact an attack shows its signal. A drift or transfer begun then answers it.
        signal_frames: u32 = 30,
        /// A branch in this window raises the stage by 1.
        precise_window: [i32; 2] = [-6, -1],
        /// The branch of a parry.
        instant: InstantCharge,
        /// The branch of a release.
        chain: BoostChain,
        /// The branch of a direction.
        drift: DriftScan,
        /// The branch of aiming.
        transfer: ChargeTransfer,
        /// How the hero moves and strikes outside the branches.
        hero: HeroMoves,
        /// What counts as healthy in a playtest.
        playtest: Thresholds,
    }
}

record! {
    /// One stage of a charge.
    Stage requires ["frame", "power"] {
        /// The frames of holding that reach it.
        frame: u32 = 1,
        /// What it multiplies damage by.
        #[schemars(range(min = 0))]
        power: f64 = 1.0,
    }
}

record! {
    /// A parry jumps to the last stage and counters.
    InstantCharge {
        /// When a parry works.
        window: [i32; 2] = [-12, -1],
        /// The frames for which everything freezes.
        hitstop_frames: u32 = 5,
        /// The frames after it in which a direction only moves.
        counter_frames: u32 = 20,
        /// The balance orbs that a matching counter takes.
        orbs: u32 = 1,
        /// The frames for which an enemy with no orbs left is groggy and can't attack.
        groggy_frames: u32 = 180,
    }
}

record! {
    /// A release evades and counters.
    BoostChain {
        /// When a release works.
        window: [i32; 2] = [-18, -2],
    }
}

record! {
    /// A direction slides, and exposes weak points.
    DriftScan {
        /// The longest that a drift lasts.
        frames: u32 = 40,
        /// The frames at its start in which the hero can't be hit.
        invulnerable_frames: u32 = 8,
        /// Metres a frame.
        #[schemars(range(min = 0, max = 100))]
        speed: f64 = 0.15,
        /// The distance that exposes one part.
        #[schemars(range(min = 0.01))]
        scan_metres: f64 = 2.0,
        /// The most parts that are exposed at a time.
        max_parts: u32 = 3,
        /// Percent added to damage against an enemy with an exposed part.
        #[schemars(extend("x-unit" = "percent"))]
        bonus: f64 = 35.0,
        /// How long a part stays exposed.
        #[schemars(range(min = 0, max = 3600))]
        seconds: f64 = 8.0,
        /// The width of the camera's view, in which a scan finds enemies.
        #[schemars(range(min = 1, max = 360))]
        view_degrees: f64 = 150.0,
    }
}

record! {
    /// Aiming hands the charge to the blaster.
    ChargeTransfer {
        /// The blaster's charge for each frame of the hero's.
        #[schemars(range(min = 0, max = 100))]
        ratio: f64 = 1.0,
        /// The percent of full armour that each hit of a matching transfer strips.
        #[schemars(range(min = 0, max = 100))]
        #[schemars(extend("x-unit" = "percent"))]
        armor_strip: f64 = 8.0,
        /// The damage of a shot, before its power.
        shot: DamageExpression = "type:1;dmg:[%atk%]".into(),
    }
}

record! {
    /// How the hero moves and strikes outside the branches.
    HeroMoves {
        /// The damage of a tap, a charged strike or a counter, before its power.
        strike: DamageExpression = "dmg:[%atk%]".into(),
        /// The metres that a tap or a charged strike reaches.
        #[schemars(range(min = 0))]
        reach: f64 = 3.0,
        /// The damage of the skill.
        skill: DamageExpression = "type:2;dmg:[%atk%]*4".into(),
        /// The frames between skills.
        skill_cooldown_frames: u32 = 120,
        /// The frames for which a dodge avoids everything.
        dodge_frames: u32 = 12,
        /// The frames that a jump spends in the air.
        jump_frames: u32 = 30,
        /// Metres a frame on foot.
        #[schemars(range(min = 0, max = 100))]
        walk_speed: f64 = 0.06,
    }
}

record! {
    /// What counts as healthy in a playtest. Shares are in percent.
    Thresholds {
        /// The most tries until a player's first branch.
        first_branch_tries: f64 = 3.0,
        /// The least share of attack presses that are holds.
        #[schemars(extend("x-unit" = "percent"))]
        hold_share: f64 = 30.0,
        /// The largest share that one branch may have of a play's branches.
        #[schemars(extend("x-unit" = "percent"))]
        branch_share: f64 = 60.0,
        /// The most DPS through branches, as a multiple of DPS through skills.
        branch_to_skill_dps: f64 = 1.5,
        /// The least share of signalled attacks that are survived with another branch.
        #[schemars(extend("x-unit" = "percent"))]
        off_signal_share: f64 = 5.0,
        /// The least rise of the precise share, in points, from the first half of playing time to the second.
        #[schemars(extend("x-unit" = "percent"))]
        precise_rise: f64 = 1.0,
        /// The least percent by which fight length and retries are higher with branches than without.
        #[schemars(extend("x-unit" = "percent"))]
        branch_advantage: f64 = 10.0,
    }
}

record! {
    /// A small arena for charge combat. The hero starts facing along x.
    Drill requires ["style", "hero", "enemies"] {
        /// The charge style.
        style: ChargeStyleId,
        /// How many frames it lasts.
        #[schemars(range(min = 1, max = 216_000))]
        frames: u32 = 600,
        /// Who is played.
        hero: Hero,
        /// Who attacks.
        #[schemars(length(min = 1, max = 64))]
        enemies: Vec<Foe>,
        /// Walls and ledges, which stop movement.
        #[schemars(length(max = 256))]
        walls: Vec<Wall>,
        /// The timeline of enemy attacks.
        #[schemars(length(max = 1024))]
        attacks: Vec<Attack>,
    }
}

record! {
    /// The hero of a drill.
    Hero requires ["unit"] {
        /// The unit whose stats it has.
        unit: UnitId,
        /// Its x and y, in metres.
        at: [f64; 2],
        /// The blaster's shots.
        ammo: u32 = 6,
    }
}

record! {
    /// An enemy in a drill.
    Foe requires ["id", "unit"] {
        /// What attacks call it.
        id: Id,
        /// The unit whose stats it has.
        unit: UnitId,
        /// Its x and y, in metres.
        at: [f64; 2] = [2.0, 0.0],
        /// Its armour. Once that is stripped, hits ignore its defence.
        armor: u32,
        /// Its balance orbs.
        orbs: u32 = 3,
        /// The body parts that a scan can expose, in turn.
        parts: Vec<Id> = vec!["body".into()],
    }
}

record! {
    /// A wall or ledge.
    Wall requires ["from", "to"] {
        /// One end, in metres.
        from: [f64; 2],
        /// The other end, in metres.
        to: [f64; 2],
    }
}

record! {
    /// An enemy's attack.
    Attack requires ["frame", "enemy"] {
        /// The frame of its impact.
        frame: u32 = 60,
        /// The id of the enemy that makes it.
        enemy: Id,
        /// What kind of attack it is.
        kind: AttackKind,
        /// The branch that it asks for. A strike must have one, and the other kinds show none.
        signal: Option<Branch>,
        /// The metres within which it lands.
        #[schemars(range(min = 0))]
        reach: f64 = 4.0,
        /// Its damage.
        damage: DamageExpression = "dmg:[%atk%]".into(),
    }
}

words! {
    /// What kind of attack an enemy makes.
    AttackKind in pack {
        /// Any branch defends against it.
        Strike = "strike",
        /// Only a dodge avoids it.
        Grab = "grab",
        /// Only a dodge avoids it, and it takes all HP.
        InstantKill = "instant_kill",
    }
}

words! {
    /// A way out of a charge.
    Branch in pack {
        /// Instant charge, by a parry.
        Instant = "instant",
        /// Boost chain, by a release.
        Chain = "chain",
        /// Drift scan, by a direction.
        Drift = "drift",
        /// Charge transfer, by aiming.
        Transfer = "transfer",
    }
}

record! {
    /// An input of a drill, on one frame.
    TimedInput requires ["frame", "input"] {
        /// The frame, from 0.
        frame: u32,
        /// What is pressed.
        input: Input,
    }
}

impl TimedInput {
    pub fn new(frame: u32, input: Input) -> Self {
        Self { frame, input }
    }
}

words! {
    /// What a player can press in a drill.
    Input {
        /// The attack button goes down.
        Press = "press",
        /// The attack button comes up.
        Release = "release",
        /// Parry.
        Parry = "parry",
        /// Start moving left of the camera.
        Left = "left",
        /// Start moving right of the camera.
        Right = "right",
        /// Start moving the way the camera faces.
        Forward = "forward",
        /// Start moving away from where the camera faces.
        Back = "back",
        /// Let go of the direction.
        Stop = "stop",
        /// Raise or lower the blaster.
        Aim = "aim",
        /// Shoot, while aiming.
        Fire = "fire",
        /// Dodge.
        Dodge = "dodge",
        /// Jump.
        Jump = "jump",
        /// Use the skill.
        Skill = "skill",
        /// Lock the camera on the nearest enemy, or let it go.
        LockOn = "lock_on",
        /// Turn the camera a quarter turn left.
        TurnLeft = "turn_left",
        /// Turn the camera a quarter turn right.
        TurnRight = "turn_right",
    }
}
