#nullable enable
using System;

namespace Halfgrid
{
    /// <summary>The runtime refused a call. The message says why, and nothing has changed.</summary>
    public sealed class HalfgridException : Exception
    {
        public HalfgridException(string message) : base(message) { }
    }
}
