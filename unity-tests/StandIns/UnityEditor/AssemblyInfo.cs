using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Detent.StandInTests")]
