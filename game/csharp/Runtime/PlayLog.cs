#nullable enable
using System;

namespace Halfgrid
{
    /// <summary>All that one person has played, for `halfgrid playtest`. It holds nothing about the person.</summary>
    public sealed class PlayLog : IDisposable
    {
        private readonly LogHandle handle;

        private PlayLog(LogHandle handle) => this.handle = Native.Checked(handle);

        /// <summary>What <see cref="Save"/> gave, or with null a new one.</summary>
        public static PlayLog Open(string? save = null) => new PlayLog(Native.hg_log_open(save, (uint)Guid.NewGuid().GetHashCode()));

        /// <summary>Call it after each play and turn, with any clock that only goes forward.</summary>
        public void Note(Battle battle, ulong milliseconds) => Native.Check(Native.hg_log_note_battle(handle, battle.Handle, milliseconds));

        /// <summary>Call it when the run starts, and after each thing that the player does. It notes the run's battle too.</summary>
        public void Note(Run run, ulong milliseconds) => Native.Check(Native.hg_log_note_run(handle, run.Handle, milliseconds));

        /// <summary>The text of the file that the player sends you.</summary>
        public string Save() => Native.Text(Native.hg_log_save(handle));

        public void Dispose() => handle.Dispose();
    }
}
