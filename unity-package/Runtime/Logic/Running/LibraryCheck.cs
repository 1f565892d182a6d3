#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>Makes sure that the native library is there and fits, and says what to do if not.</summary>
    public static class LibraryCheck
    {
        private const string Remedy =
            "Install the package from com.detent.physics-VERSION.tgz, which ci/release makes and which holds the " +
            "libraries. In a checkout of Detent, run ci/plugins to fill them in. Then restart Unity, which never " +
            "reloads a library.";

        /// <summary>Throws a <see cref="DetentException"/> unless the library can be used.</summary>
        public static void Run()
        {
            uint version;
            try
            {
                version = Library.AbiVersion;
            }
            catch (Exception error)
                when (error is DllNotFoundException or EntryPointNotFoundException or BadImageFormatException)
            {
                throw Unsupported(
                    $"is missing for this platform, or cannot be loaded. {Remedy} The runtime said: {error.Message}");
            }
            if (version != Library.ExpectedAbiVersion)
            {
                throw Unsupported(
                    $"has ABI version {version}, but this package needs {Library.ExpectedAbiVersion}. {Remedy}");
            }
        }

        private static DetentException Unsupported(FormattableString problem) =>
            new DetentException(Status.Unsupported, "Detent's native library " + FormattableString.Invariant(problem));
    }
}
