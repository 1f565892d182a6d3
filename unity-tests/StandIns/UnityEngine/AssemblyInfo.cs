// What is public here is Unity's own API. What drives it is internal, so that the package cannot come to depend on
// that.

using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("UnityEditor")]
[assembly: InternalsVisibleTo("UnityEngine.TestRunner")]
[assembly: InternalsVisibleTo("Detent.StandInTests")]
