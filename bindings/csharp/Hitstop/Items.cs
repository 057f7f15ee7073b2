using System;

namespace Hitstop
{
    /// <summary>
    /// A list in a buffer that the world reuses, so that reading it makes no garbage. It holds until the
    /// method that gave it is next called, and to read it after that throws. A <c>foreach</c> over it holds to
    /// its end, whatever is called inside. The world may be changed while it is read.
    /// </summary>
    public readonly struct Items<T> where T : struct
    {
        private readonly T[] items;
        /// <summary>Null if the array is the game's own.</summary>
        private readonly Buffer<T> buffer;
        private readonly int version;

        internal Items(T[] items, int count) => (this.items, buffer, version, Count) = (items, null, 0, count);

        internal Items(Buffer<T> buffer, int count) =>
            (items, this.buffer, version, Count) = (buffer.Items, buffer, buffer.Version, count);

        public int Count { get; }

        public ref readonly T this[int index]
        {
            get
            {
                if ((uint)index >= (uint)Count) throw new ArgumentOutOfRangeException(nameof(index));
                CheckVersion();
                return ref items[index];
            }
        }

        /// <summary>A copy to keep.</summary>
        public T[] ToArray()
        {
            var copy = new T[Count];
            for (int index = 0; index < Count; index++) copy[index] = this[index];
            return copy;
        }

        public Enumerator GetEnumerator()
        {
            CheckVersion();
            if (buffer != null) buffer.Readers++;
            return new Enumerator(this);
        }

        private void CheckVersion()
        {
            if (buffer != null && buffer.Version != version)
            {
                throw new InvalidOperationException(
                    "The method that gave this list has been called again. Keep a list with ToArray().");
            }
        }

        public struct Enumerator : IDisposable
        {
            private readonly Items<T> list;
            private Buffer<T> held;
            private int index;

            internal Enumerator(Items<T> list) => (this.list, held, index) = (list, list.buffer, -1);

            public ref readonly T Current => ref list[index];

            public bool MoveNext() => ++index < list.Count;

            public void Dispose()
            {
                if (held != null) held.Readers--;
                held = null;
            }
        }
    }
}
