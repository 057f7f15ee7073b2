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
        public byte[] ToBytes()
        {
            var bytes = Array.Empty<byte>();
            nuint count = 0;
            Status status;
            do
            {
                fixed (byte* first = bytes) status = Native.hs_snapshot_to_bytes(Handle, first, (nuint)bytes.Length, &count);
            }
            while (Native.Grow(status, ref bytes, count));
            Array.Resize(ref bytes, (int)count);
            return bytes;
        }

        public void Dispose() => Handle.Dispose();
    }
}
