#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>
    /// Room for one of the library's lists. It allocates only when the list is longer than ever before.
    /// </summary>
    internal sealed class ListBuffer<T>
    {
        private T[] _items = new T[64];
        private int _count;

        /// <summary>Writes a list and returns its length, or throws a <see cref="BufferTooSmallException"/>.</summary>
        public delegate int Source<in TState>(TState state, Span<T> result);

        public Span<T> Items => _items.AsSpan(0, _count);

        /// <summary>The state is an argument so that the source need not capture it, which would allocate.</summary>
        public Span<T> Fill<TState>(TState state, Source<TState> source)
        {
            _count = 0;
            try
            {
                _count = source(state, _items);
            }
            catch (BufferTooSmallException shortage)
            {
                _items = new T[2 * shortage.RequiredLength];
                _count = source(state, _items);
            }
            return Items;
        }

        /// <summary>Gives room for a number of items, whose values are left over from before.</summary>
        public Span<T> Resize(int count)
        {
            _items = count <= _items.Length ? _items : new T[2 * count];
            _count = count;
            return Items;
        }
    }
}
