using System;

namespace Hitstop
{
    /// <summary>All of a world's state at one time. Saving into it again does not allocate.</summary>
    public sealed unsafe class Snapshot : IDisposable
    {
        internal readonly SnapshotHandle Handle;

        /// <summary>A snapshot for <see cref="World.Save"/> to fill.</summary>
        public Snapshot() => Native.Check(Native.hs_snapshot_new(out Handle));

        /// <summary>What every platform and every later release can give to <see cref="World.RestoreBytes"/>.</summary>
        public byte[] ToBytes() =>
            Native.Bytes((first, capacity, count) => Native.hs_snapshot_to_bytes(Handle, first, capacity, count));

        public void Dispose() => Handle.Dispose();
    }
}
