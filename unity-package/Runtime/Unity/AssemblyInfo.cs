using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Detent.Unity.Editor")]
[assembly: InternalsVisibleTo("Detent.Unity.Tests")]
[assembly: InternalsVisibleTo("Detent.Unity.Editor.Tests")]
[assembly: InternalsVisibleTo("Detent.StandInTests")]
