//! The codes of the problems that the compiler reports.

#[derive(PartialEq)]
enum Gravity {
    /// The runtime could not run such content.
    Fatal,
    /// An error that a project may waive.
    DesignRule,
    Warning,
}

words! {
    /// A kind of problem.
    Code classed by Gravity {
        /// The file is not JSON.
        Syntax = "syntax" => Fatal,
        /// The file's bytes are not text in an accepted encoding.
        Encoding = "encoding" => Fatal,
        /// The system does not let a file be read.
        Unreadable = "unreadable" => Fatal,
        /// A key stands twice in one object.
        DuplicateKey = "duplicate-key" => Fatal,
        /// A key that the schema lacks.
        UnknownField = "unknown-field" => Fatal,
        /// A wrong type, a value out of range, a missing key or an unknown word.
        Schema = "schema" => Fatal,
        /// An id is defined twice.
        DuplicateId = "duplicate-id" => Fatal,
        /// An id that nothing defines.
        UnknownReference = "unknown-reference" => Fatal,
        /// A definition extends itself.
        ExtendsCycle = "extends-cycle" => Fatal,
        /// A footprint or zone leaves the grid.
        OutOfBounds = "out-of-bounds" => Fatal,
        /// Two footprints share a cell.
        Overlap = "overlap" => Fatal,
        /// A size that the grid forbids.
        SizeNotAllowed = "size-not-allowed" => Fatal,
        /// A size that the unit lacks.
        SizeMismatch = "size-mismatch" => Fatal,
        /// A side has no unit.
        EmptySide = "empty-side" => Fatal,
        /// A weapon is given to a unit that can't take it.
        WeaponNotAllowed = "weapon-not-allowed" => Fatal,
        /// A formula or damage expression can't be read.
        Formula = "formula" => Fatal,
        /// A script line can't be read.
        ScriptSyntax = "script-syntax" => Fatal,
        /// A command, skill op or query that nothing declares.
        UnknownCommand = "unknown-command" => Fatal,
        /// A sprite can't be used.
        Asset = "asset" => Fatal,
        /// The content is in a newer format.
        UnsupportedFormat = "unsupported-format" => Fatal,
        /// Input is past a limit.
        TooLarge = "too-large" => Fatal,
        /// A package that a mod needs is absent, of the wrong version, or needs the mod.
        MissingDependency = "missing-dependency" => Fatal,
        /// Characters can only be earned through each other.
        UnlockCycle = "unlock-cycle" => Fatal,
        /// A charge style's numbers contradict each other.
        ChargeStyle = "charge-style" => Fatal,
        /// An encounter has too few or too many units for its grid.
        Density = "density" => DesignRule,
        /// An encounter has more allies than the rules allow.
        TooManyAllies = "too-many-allies" => DesignRule,
        /// An intent's condition can never hold beside its range.
        NeverHolds = "never-holds" => Warning,
        /// A card costs more than a player can ever have.
        CardCost = "card-cost" => Warning,
        /// Nothing uses a definition.
        Unused = "unused" => Warning,
        /// A text lacks one of the package's languages.
        MissingTranslation = "missing-translation" => Warning,
        /// A text has changed since it was translated.
        StaleTranslation = "stale-translation" => Warning,
        /// A unit can never act where it stands.
        NeverActs = "never-acts" => Warning,
        /// A unit can never come to one of its intents, or a fight's goal can never be met.
        Unreachable = "unreachable" => Warning,
        /// A reward or a price names a currency that has no definition.
        UndeclaredCurrency = "undeclared-currency" => Warning,
        /// A key or line can do nothing where it is.
        NoEffect = "no-effect" => Warning,
        /// A variable is read and never set.
        UnsetVariable = "unset-variable" => Warning,
        /// A timer is set and nothing handles it.
        UnhandledTimer = "unhandled-timer" => Warning,
        /// A block or line of a script can never run.
        NeverFires = "never-fires" => Warning,
        /// A command has more arguments than it takes.
        ExtraArgument = "extra-argument" => Warning,
        /// A character's DPS is outside the band.
        DpsBand = "dps-band" => Warning,
        /// A character has little HP and no survival passive.
        Fragile = "fragile" => Warning,
        /// Two characters' key colours are hard to tell apart.
        ColorClash = "color-clash" => Warning,
        /// A character's gauge marks are out of order.
        YinYangFlow = "yin-yang-flow" => Warning,
        /// An unlock can never be earned.
        UnlockUnreachable = "unlock-unreachable" => Warning,
        /// The precise window reaches outside a branch's window.
        ChargeWindow = "charge-window" => Warning,
        /// A drift is too short for all its scans.
        ScanDistance = "scan-distance" => Warning,
        /// Two unrelated packages set one field differently.
        PatchConflict = "patch-conflict" => Warning,
        /// A file looks like content, and its name keeps it from being read.
        NotRead = "not-read" => Warning,
        /// A game could not draw a sprite as it looks.
        BrokenImage = "broken-image" => Warning,
        /// A definition is named by an id that it no longer has.
        FormerId = "former-id" => Warning,
        /// A campaign's own party can't set out, or can't fight.
        PartyUnfit = "party-unfit" => Warning,
        /// An id that was shipped is gone, and nothing takes its place.
        RemovedId = "removed-id" => DesignRule,
        /// An update takes something from a player's save.
        BreaksSave = "breaks-save" => DesignRule,
        /// An update keeps a mod from loading, or changes what it means.
        BreaksMod = "breaks-mod" => DesignRule,
        /// Players or modders will notice an update, and lose nothing.
        UpdateEffect = "update-effect" => Warning,
    }
}

impl Code {
    /// Whether `lints` and `allow` may lower it. What the runtime could not run can't be lowered.
    pub fn can_be_lowered(self) -> bool {
        self.class() != Gravity::Fatal
    }

    /// Whether it is only a warning unless `lints` says otherwise.
    pub fn is_warning(self) -> bool {
        self.class() == Gravity::Warning
    }
}
