// Arguments: a checkout of UnityCsReference, Detent's root, and the output of build.py. See ../check-reference.

using Detent.Reference;

(string root, string built) = (args[1], args[2]);
var unity = new UnitySource(args[0]);
var standIns = new StandIns(Path.Combine(root, "unity-tests/StandIns"), unity);
var package = new Package(root, built, unity);

string[] problems = [.. package.Problems(), .. standIns.Differences(), .. standIns.MissingNamesakes(package.Types)];
Array.ForEach(problems, Console.Error.WriteLine);
Console.WriteLine(
    $"Unity {unity.Version}: {standIns.TypeCount} types and {standIns.MemberCount} members of the stand-ins, " +
    $"{package.AssemblyCount} assemblies, {problems.Length} problems");
return problems.Length == 0 ? 0 : 1;
