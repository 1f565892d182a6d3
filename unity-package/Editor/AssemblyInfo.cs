using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Detent.Unity.Editor.Tests")]
[assembly: InternalsVisibleTo("Detent.StandInTests")]
