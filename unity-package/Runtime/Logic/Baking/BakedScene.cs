#nullable enable

using System;

namespace Detent.Baking
{
    /// <summary>A scene file that the native library has accepted.</summary>
    public sealed class BakedScene : IDisposable
    {
        internal BakedScene(byte[] text) => (Text, File) = (text, new SceneFile(text));

        /// <summary>Its JSON, in UTF-8.</summary>
        public byte[] Text { get; }

        /// <summary>The same, loaded.</summary>
        public SceneFile File { get; }

        /// <inheritdoc/>
        public void Dispose() => File.Dispose();
    }
}
