//! A simulated player of a project's own.

record! {
    /// A simulated player with settings of its own. `playtest --fit` makes one that plays as your testers do.
    #[derive(Copy, Eq, Hash)]
    Player {
        /// How many of the plays that it could make it looks at, each time.
        #[schemars(range(min = 1, max = 1000))]
        glances: u32 = 9,
        /// How many of those that look best it thinks through.
        #[schemars(range(min = 1, max = 16))]
        options: u32 = 2,
        /// For how many turns it thinks each through. With 0 it makes whichever play looks best.
        #[schemars(range(max = 30))]
        horizon: u32 = 2,
        /// The share of turns in which it does not think, and plays no card or any card.
        #[schemars(range(max = 100))]
        #[schemars(extend("x-unit" = "percent"))]
        slips: u32 = 2,
        /// After so many turns that don't hurt the enemy, it tries something else. With 0 it never does.
        #[schemars(range(max = 100))]
        patience: u32 = 2,
        /// Whether it tells dangerous units from harmless ones. If not, all count the same.
        weighs_units: bool = true,
    }
}
