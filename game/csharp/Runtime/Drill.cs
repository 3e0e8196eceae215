#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Halfgrid
{
    /// <summary>Charge combat, at sixty ticks a second. Once it has started, only <see cref="Layout"/> allocates.</summary>
    public sealed class Drill : IDisposable
    {
        internal DrillHandle Handle { get; }

        private Drill(DrillHandle handle) => Handle = Native.Checked(handle);

        public static Drill Start(Pack pack, string drill, ulong seed) => new Drill(Native.hg_drill_start(pack.Handle, drill, seed));

        public DrillLayout Layout() => Native.Read(Native.hg_drill_layout(Handle), DrillLayout.Read);

        /// <summary>Takes one sixtieth of a second. In hitstop it gives false: offer the inputs again.</summary>
        public bool Tick(ReadOnlySpan<DrillInput> inputs = default)
        {
            Native.Check(Native.hg_drill_tick(Handle, ref MemoryMarshal.GetReference(inputs), (UIntPtr)inputs.Length, out var wasPlayed));
            return wasPlayed;
        }

        /// <summary>How many events the last tick had.</summary>
        public int EventCount => (int)Native.hg_drill_event_count(Handle);

        public DrillEvent Event(int index)
        {
            Native.Check(Native.hg_drill_event(Handle, (UIntPtr)(uint)index, out var happened));
            return happened;
        }

        public DrillState State()
        {
            Native.Check(Native.hg_drill_state(Handle, out var state));
            return state;
        }

        /// <summary>By its position in the layout's enemies.</summary>
        public DrillEnemy Enemy(int index)
        {
            Native.Check(Native.hg_drill_enemy(Handle, (UIntPtr)(uint)index, out var enemy));
            return enemy;
        }

        public void Dispose() => Handle.Dispose();
    }
}
