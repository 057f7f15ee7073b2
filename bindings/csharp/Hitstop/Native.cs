using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Hitstop
{
    /// <summary>A call that the library refused. The world is as it was.</summary>
    public sealed class HitstopException : Exception
    {
        internal HitstopException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }
    }

    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "hitstop_c";
#endif

        /// <summary>Layouts differ between releases, so no world is made with a library of another.</summary>
        internal static void CheckVersion()
        {
            uint loaded = hs_version();
            if (loaded == Version) return;
            throw new HitstopException(
                Status.Invalid,
                $"The library is of release {loaded >> 16}.{loaded & 0xffff}, but this wrapper is of {Version >> 16}.{Version & 0xffff}.");
        }

        internal static void Check(Status status)
        {
            if (status == Status.Ok) return;
            var message = new byte[hs_last_error(null, 0)];
            fixed (byte* first = message) hs_last_error(first, (nuint)message.Length);
            throw new HitstopException(status, Decode(message, (nuint)message.Length));
        }

        /// <summary>Whether a buffer was too short for a call. If so, it now has room.</summary>
        internal static bool Grow<T>(Status status, ref T[] buffer, nuint count)
        {
            if (status == Status.ShortBuffer) buffer = new T[2 * count];
            else Check(status);
            return status == Status.ShortBuffer;
        }

        internal delegate Status FillBytes(byte* first, nuint capacity, nuint* count);

        /// <summary>All that a call copies out, in an array of just that length.</summary>
        internal static byte[] Bytes(FillBytes fill)
        {
            var bytes = Array.Empty<byte>();
            nuint count = 0;
            Status status;
            do
            {
                fixed (byte* first = bytes) status = fill(first, (nuint)bytes.Length, &count);
            }
            while (Grow(status, ref bytes, count));
            Array.Resize(ref bytes, (int)count);
            return bytes;
        }

        internal static byte[] Encode(string text, string name)
        {
            if (text is null) throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("Text cannot have a zero in it.", name);
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        /// <summary>The count includes the closing zero.</summary>
        internal static string Decode(byte[] text, nuint count) => Encoding.UTF8.GetString(text, 0, (int)count - 1);

        /// <summary>Text that ends with a zero.</summary>
        internal static string Decode(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            return Encoding.UTF8.GetString((byte*)text, length);
        }
    }

    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    internal sealed class WorldHandle : Handle
    {
        protected override bool ReleaseHandle()
        {
            Native.hs_world_free(handle);
            return true;
        }
    }

    internal sealed class CombatFileHandle : Handle
    {
        protected override bool ReleaseHandle()
        {
            Native.hs_file_free(handle);
            return true;
        }
    }

    internal sealed class SnapshotHandle : Handle
    {
        protected override bool ReleaseHandle()
        {
            Native.hs_snapshot_free(handle);
            return true;
        }
    }
}
