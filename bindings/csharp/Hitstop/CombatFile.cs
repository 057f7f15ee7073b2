using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Hitstop
{
    /// <summary>
    /// A file in any format that the <c>hitstop</c> program takes, with all that it uses, read and checked. It belongs to
    /// no world, and can be loaded into many.
    /// </summary>
    public sealed unsafe class CombatFile : IDisposable
    {
        private static readonly Read Callback = Answer;

        internal readonly CombatFileHandle Handle;

        /// <summary>Reads it from the disk.</summary>
        public CombatFile(string path) =>
            Native.Check(Native.hs_file_open(Native.Encode(path, nameof(path)), null, null, out Handle));

        /// <summary>
        /// Reads it from an archive or an engine's assets. <paramref name="read"/> gives the bytes at a path, or null if
        /// there is no such file. What it throws is thrown from here.
        /// </summary>
        public CombatFile(string path, Func<string, byte[]> read)
        {
            byte[] encoded = Native.Encode(path, nameof(path));
            var reading = new Reading { Bytes = read ?? throw new ArgumentNullException(nameof(read)) };
            GCHandle context = GCHandle.Alloc(reading);
            Status status;
            try
            {
                status = Native.hs_file_open(encoded, Callback, (void*)GCHandle.ToIntPtr(context), out Handle);
            }
            finally
            {
                context.Free();
            }
            if (reading.Thrown != null) Handle.Dispose();
            reading.Thrown?.Throw();
            Native.Check(status);
        }

        private delegate Status TextCall(CombatFileHandle file, byte* buffer, nuint capacity, nuint* count);

        /// <summary>What was left out of imported files, or assumed about them.</summary>
        public string[] Notes() => Lines(Native.hs_file_notes);

        /// <summary>The file and each other that was read with it: what to watch for a hot reload.</summary>
        public string[] Paths() => Lines(Native.hs_file_paths);

        public void Dispose() => Handle.Dispose();

        [MonoPInvokeCallback(typeof(Read))]
        private static void Answer(IntPtr context, IntPtr path, IntPtr request)
        {
            var reading = (Reading)GCHandle.FromIntPtr(context).Target;
            // An exception cannot pass through native code.
            try
            {
                byte[] bytes = reading.Thrown is null ? reading.Bytes(Native.Decode(path)) : null;
                if (bytes is null) return;
                fixed (byte* first = bytes) Native.Check(Native.hs_supply((void*)request, first, (nuint)bytes.Length));
            }
            catch (Exception thrown)
            {
                reading.Thrown = ExceptionDispatchInfo.Capture(thrown);
            }
        }

        private string[] Lines(TextCall call)
        {
            var text = new byte[256];
            nuint count = 0;
            Status status;
            do
            {
                fixed (byte* first = text) status = call(Handle, first, (nuint)text.Length, &count);
            }
            while (Native.Grow(status, ref text, count));
            return Native.Decode(text, count).Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);
        }

        private sealed class Reading
        {
            internal Func<string, byte[]> Bytes;
            internal ExceptionDispatchInfo Thrown;
        }
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void Read(IntPtr context, IntPtr path, IntPtr request);

    /// <summary>Compilers that work ahead of time, such as Unity's IL2CPP, know a callback by this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature) => Signature = signature;

        public Type Signature { get; }
    }
}
