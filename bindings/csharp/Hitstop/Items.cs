using System;

namespace Hitstop
{
    /// <summary>
    /// A list in a buffer that the world reuses, so that reading it makes no garbage. It holds until the
    /// method that gave it is next called. The world may be changed while it is read.
    /// </summary>
    public readonly struct Items<T> where T : struct
    {
        private readonly T[] buffer;

        internal Items(T[] buffer, int count) => (this.buffer, Count) = (buffer, count);

        public int Count { get; }

        public ref readonly T this[int index]
        {
            get
            {
                if ((uint)index >= (uint)Count) throw new ArgumentOutOfRangeException(nameof(index));
                return ref buffer[index];
            }
        }

        /// <summary>A copy to keep.</summary>
        public T[] ToArray()
        {
            var copy = new T[Count];
            for (int index = 0; index < Count; index++) copy[index] = buffer[index];
            return copy;
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        public struct Enumerator
        {
            private readonly Items<T> items;
            private int index;

            internal Enumerator(Items<T> items) => (this.items, index) = (items, -1);

            public ref readonly T Current => ref items[index];

            public bool MoveNext() => ++index < items.Count;
        }
    }
}
