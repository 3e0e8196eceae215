#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Halfgrid
{
    /// <summary>Frees what it holds when it is disposed or collected, and never during a call that uses it.</summary>
    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected abstract void Free();

        protected override bool ReleaseHandle()
        {
            Free();
            return true;
        }
    }

    /// <summary>Turns the C interface's failures into exceptions.</summary>
    internal static partial class Native
    {
        private const string Library = "halfgrid_ffi";

        public static void Check(bool worked)
        {
            if (!worked)
            {
                throw new HalfgridException(Marshal.PtrToStringUTF8(hg_last_error()));
            }
        }

        public static T Checked<T>(T handle) where T : Handle
        {
            Check(!handle.IsInvalid);
            return handle;
        }

        public static string Text(IntPtr reply)
        {
            Check(reply != IntPtr.Zero);
            try
            {
                return Marshal.PtrToStringUTF8(reply);
            }
            finally
            {
                hg_string_free(reply);
            }
        }

        public static T Read<T>(IntPtr reply, Func<Json, T> read) => read(Json.Parse(Text(reply)));
    }

    public readonly partial struct Bytes
    {
        /// <summary>Its text, or null if there is none. Ask before the drill's next tick, and before it is disposed.</summary>
        public string? AsText() => Data == IntPtr.Zero ? null : Marshal.PtrToStringUTF8(Data, (int)Length);
    }
}
