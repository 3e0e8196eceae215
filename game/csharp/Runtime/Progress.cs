#nullable enable
using System;
using System.Collections.Generic;

namespace Halfgrid
{
    /// <summary>All that a player has done that unlocks can ask about. It outlives any one pack.</summary>
    public sealed class Progress : IDisposable
    {
        internal ProgressHandle Handle { get; }

        private Progress(ProgressHandle handle) => Handle = Native.Checked(handle);

        /// <summary>What <see cref="Save"/> gave, or with null a new player's.</summary>
        public static Progress Open(string? save = null) => new Progress(Native.hg_progress_open(save));

        public ProgressState State() => Native.Read(Native.hg_progress_save(Handle), ProgressState.Read);

        /// <summary>Adds its kills, captures and coins. For a battle of a run, <see cref="Run.Conclude"/> does it.</summary>
        public void Add(Battle battle) => Native.Check(Native.hg_progress_add_battle(Handle, battle.Handle));

        public void Buy(Pack pack, string item) => Native.Check(Native.hg_progress_buy(Handle, pack.Handle, item));

        /// <summary>Gives the items of the `week_getitem` attributes of a unit.</summary>
        public void PassWeek(Pack pack, string player) => Native.Check(Native.hg_progress_pass_week(Handle, pack.Handle, player));

        /// <summary>The ids of the characters that the player has.</summary>
        public IReadOnlyList<string> Roster(Pack pack) => Native.Read(Native.hg_progress_roster(Handle, pack.Handle), Json.List(Json.Text));

        public IReadOnlyList<UnlockStatus> Unlocks(Pack pack) =>
            Native.Read(Native.hg_progress_unlocks(Handle, pack.Handle), Json.List(UnlockStatus.Read));

        public string Save() => Native.Text(Native.hg_progress_save(Handle));

        public void Dispose() => Handle.Dispose();
    }
}
