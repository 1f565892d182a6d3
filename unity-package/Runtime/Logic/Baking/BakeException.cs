#nullable enable

using System;

namespace Detent.Baking
{
    /// <summary>A level or a prefab cannot be baked. The message names the object and the cause.</summary>
    public sealed class BakeException : Exception
    {
        /// <summary>Blames a component.</summary>
        public BakeException(Origin origin, string cause, Exception? inner = null)
            : base($"{origin.Label}: {cause}", inner)
        {
            Origin = origin;
        }

        /// <summary>The component at fault.</summary>
        public Origin Origin { get; }
    }
}
