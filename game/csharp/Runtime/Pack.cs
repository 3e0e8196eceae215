#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Halfgrid
{
    /// <summary>An opened pack. Battles keep what they need, so it may be disposed while they run.</summary>
    public sealed class Pack : IDisposable
    {
        internal PackHandle Handle { get; }

        private Pack(PackHandle handle) => Handle = Native.Checked(handle);

        /// <summary>Opens a copy of a pack's bytes.</summary>
        public static Pack Open(ReadOnlySpan<byte> bytes) =>
            new Pack(Native.hg_pack_open(ref MemoryMarshal.GetReference(bytes), (UIntPtr)bytes.Length));

        /// <summary>The sorted ids of a table, such as `units` or `encounters`.</summary>
        public IReadOnlyList<string> Ids(string table) => Native.Read(Native.hg_pack_ids(Handle, table), Json.List(Json.Text));

        public About About(string table, string id, string language = "en") =>
            Native.Read(Native.hg_pack_about(Handle, table, id, language), Halfgrid.About.Read);

        /// <summary>A row of one of the project's own tables, as JSON text. `halfgrid schema` writes its schema.</summary>
        public string Row(string table, string id) => Native.Text(Native.hg_pack_row(Handle, table, id));

        /// <summary>The PNG, JPEG or WebP file of a unit's sprite. Null unless the pack was built with `--images`.</summary>
        public byte[]? Image(string unit)
        {
            Native.Check(Native.hg_pack_image(Handle, unit, out var image));
            if (image.Data == IntPtr.Zero)
            {
                return null;
            }
            var copy = new byte[(int)image.Length];
            Marshal.Copy(image.Data, copy, 0, copy.Length);
            GC.KeepAlive(Handle);
            return copy;
        }

        public void Dispose() => Handle.Dispose();
    }
}
