using System.Collections.Generic;

namespace Hitstop
{
    /// <summary>An array that a method fills again and again.</summary>
    internal sealed class Buffer<T>
    {
        internal T[] Items = new T[16];
        /// <summary>How many times it has been handed out, by which a list knows that it is out of date.</summary>
        internal int Version;
        /// <summary>The <c>foreach</c> loops that are reading it.</summary>
        internal int Readers;
    }

    /// <summary>One method's buffers: one, and another for each <c>foreach</c> over its list that it is called in.</summary>
    internal sealed class Buffers<T>
    {
        /// <summary>Loops do not nest this deep. It bounds what enumerators that are never disposed of can hold.</summary>
        private const int MostKept = 64;

        private readonly List<Buffer<T>> kept = new List<Buffer<T>>();

        /// <summary>A buffer that no loop is reading.</summary>
        internal Buffer<T> Next()
        {
            Buffer<T> buffer = kept.Find(static it => it.Readers == 0);
            if (buffer is null)
            {
                buffer = new Buffer<T>();
                if (kept.Count == MostKept) kept.RemoveAt(0);
                kept.Add(buffer);
            }
            buffer.Version++;
            return buffer;
        }
    }
}
