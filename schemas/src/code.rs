//! The codes of the problems that the compiler reports.

words! {
    /// A kind of problem.
    Code {
        /// The file is not JSON.
        Syntax = "syntax",
        /// The file's bytes are not text in an accepted encoding.
        Encoding = "encoding",
        /// A key stands twice in one object.
        DuplicateKey = "duplicate-key",
        /// A key that the schema lacks.
        UnknownField = "unknown-field",
        /// A wrong type, a value out of range, a missing key or an unknown word.
        Schema = "schema",
        /// An id is defined twice.
        DuplicateId = "duplicate-id",
        /// An id that nothing defines.
        UnknownReference = "unknown-reference",
        /// A definition extends itself.
        ExtendsCycle = "extends-cycle",
        /// A footprint or zone leaves the grid.
        OutOfBounds = "out-of-bounds",
        /// Two footprints share a cell.
        Overlap = "overlap",
        /// A size that the grid forbids.
        SizeNotAllowed = "size-not-allowed",
        /// A size that the unit lacks.
        SizeMismatch = "size-mismatch",
        /// A side has no unit.
        EmptySide = "empty-side",
        /// A weapon is given to a unit that can't take it.
        WeaponNotAllowed = "weapon-not-allowed",
        /// A formula or damage expression can't be read.
        Formula = "formula",
        /// A script line can't be read.
        ScriptSyntax = "script-syntax",
        /// A command, skill op or query that nothing declares.
        UnknownCommand = "unknown-command",
        /// A sprite can't be used.
        Asset = "asset",
        /// The content is in a newer format.
        UnsupportedFormat = "unsupported-format",
        /// Input is past a limit.
        TooLarge = "too-large",
        /// A package that a mod needs is absent, of the wrong version, or needs the mod.
        MissingDependency = "missing-dependency",
        /// Characters can only be earned through each other.
        UnlockCycle = "unlock-cycle",
        /// A charge style's numbers contradict each other.
        ChargeStyle = "charge-style",
        /// An encounter has too few or too many units for its grid.
        Density = "density",
        /// An encounter has more allies than the rules allow.
        TooManyAllies = "too-many-allies",
        /// An intent's condition can never hold beside its range.
        NeverHolds = "never-holds",
        /// A card costs more than a player can ever have.
        CardCost = "card-cost",
        /// Nothing uses a definition.
        Unused = "unused",
        /// A text lacks one of the package's languages.
        MissingTranslation = "missing-translation",
        /// A unit can never act where it stands.
        NeverActs = "never-acts",
        /// A key or line can do nothing where it is.
        NoEffect = "no-effect",
        /// A variable is read and never set.
        UnsetVariable = "unset-variable",
        /// A timer is set and nothing handles it.
        UnhandledTimer = "unhandled-timer",
        /// A block or line of a script can never run.
        NeverFires = "never-fires",
        /// A command has more arguments than it takes.
        ExtraArgument = "extra-argument",
        /// A character's DPS is outside the band.
        DpsBand = "dps-band",
        /// A character has little HP and no survival passive.
        Fragile = "fragile",
        /// Two characters' key colours are hard to tell apart.
        ColorClash = "color-clash",
        /// A character's gauge marks are out of order.
        YinYangFlow = "yin-yang-flow",
        /// An unlock can never be earned.
        UnlockUnreachable = "unlock-unreachable",
        /// The precise window reaches outside a branch's window.
        ChargeWindow = "charge-window",
        /// A drift is too short for all its scans.
        ScanDistance = "scan-distance",
        /// Two unrelated packages set one field differently.
        PatchConflict = "patch-conflict",
    }
}

impl Code {
    /// Whether `lints` and `allow` may lower it. What the runtime could not run can't be lowered.
    pub fn can_be_lowered(self) -> bool {
        self >= Self::Density
    }

    /// Whether it is only a warning unless `lints` says otherwise.
    pub fn is_warning(self) -> bool {
        self >= Self::NeverHolds
    }
}
