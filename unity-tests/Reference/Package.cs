using System.Text.Json.Nodes;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Detent.Reference;

/// <summary>The package's assemblies and the guide's scripts, compiled against Unity's declarations.</summary>
internal sealed class Package
{
    private const string Sdk = "Detent.Managed";

    // Unity fills serialised fields itself, and silences these.
    private static readonly string[] s_silenced = ["CS0169", "CS0649"];

    // These have no package, since a project cannot turn them off.
    private static readonly string[] s_fixedModules = ["InputLegacy", "Scripting"];

    private readonly UnitySource _unity;
    private readonly JsonNode _dependencies;
    private readonly Dictionary<string, string> _definitions;
    private readonly Dictionary<string, MetadataReference> _references = [];
    private readonly List<Compilation> _compiled = [];

    public Package(string root, string built, UnitySource unity)
    {
        string folder = Path.Combine(root, "unity-package");
        (_unity, _dependencies) = (unity, ReadJson(Path.Combine(folder, "package.json"))["dependencies"]);
        _definitions = Directory.GetFiles(folder, "*.asmdef", SearchOption.AllDirectories)
            .ToDictionary(path => (string)ReadJson(path)["name"]);
        _references[Sdk] = MetadataReference.CreateFromFile(Path.Combine(built, $"editor/{Sdk}.dll"));
        // The Test Framework is not in Unity's reference source.
        _references["UnityEngine.TestRunner"] = Sources.Compile(
            "UnityEngine.TestRunner", Sources.Under(Path.Combine(root, "unity-tests/StandIns/TestFramework")),
            unity.ScriptOptions, []).ToMetadataReference();
        _definitions.Keys.ToList().ForEach(name => Resolve(name));
        Add("Guide", Directory.GetFiles(built, "Guide*.cs"), [Sdk, "Detent.Logic", "Detent.Unity"], usesEngine: true);
    }

    public int AssemblyCount => _compiled.Count;

    /// <summary>The internal ones too.</summary>
    public IEnumerable<INamedTypeSymbol> Types => _compiled.Select(it => it.Assembly)
        .Append((IAssemblySymbol)_compiled[^1].GetAssemblyOrModuleSymbol(_references[Sdk]))
        .SelectMany(assembly => Sources.TypesIn(assembly.GlobalNamespace));

    public IEnumerable<string> Problems() => _compiled.SelectMany(it => it.GetDiagnostics())
        .Where(it => it.Severity >= DiagnosticSeverity.Warning && !s_silenced.Contains(it.Id))
        .Select(it => it.ToString())
        .Concat(MissingDependencies());

    private static JsonNode ReadJson(string path) => JsonNode.Parse(File.ReadAllText(path));

    private static IEnumerable<string> ModulesUsedBy(SemanticModel file) => file.SyntaxTree.GetRoot()
        .DescendantNodes().OfType<SimpleNameSyntax>().Select(name => file.GetSymbolInfo(name).Symbol)
        .Where(symbol => symbol is not INamespaceSymbol && symbol?.ContainingAssembly?.Name == "UnityEngine")
        .Select(symbol => Regex.Match($"{symbol.Locations.FirstOrDefault()}", @"/Modules/(\w+)"))
        .Where(match => match.Success).Select(match => match.Groups[1].Value);

    private IEnumerable<string> MissingDependencies() => _compiled
        .SelectMany(it => it.SyntaxTrees.SelectMany(tree => ModulesUsedBy(it.GetSemanticModel(tree))))
        .Except(s_fixedModules).Select(module => $"com.unity.modules.{module.ToLowerInvariant()}")
        .Where(name => _dependencies[name] == null).Select(name => $"package.json must depend on {name}");

    /// <summary>Null for one that the project lacks, which Unity skips too.</summary>
    private MetadataReference Resolve(string name)
    {
        if (!_references.ContainsKey(name) && _definitions.TryGetValue(name, out string path))
        {
            JsonNode definition = ReadJson(path);
            Add(name, Sources.Under(Path.GetDirectoryName(path)).Where(file => OwnerOf(file) == path),
                definition["references"].AsArray().GetValues<string>(),
                usesEngine: (bool?)definition["noEngineReferences"] != true);
        }
        return _references.GetValueOrDefault(name);
    }

    private string OwnerOf(string file) => _definitions.Values
        .Where(path => file.StartsWith(Path.GetDirectoryName(path) + Path.DirectorySeparatorChar))
        .MaxBy(path => Path.GetDirectoryName(path).Length);

    private void Add(string name, IEnumerable<string> files, IEnumerable<string> references, bool usesEngine)
    {
        MetadataReference[] resolved =
            [.. references.Select(Resolve).Where(it => it != null), .. usesEngine ? _unity.References : []];
        _compiled.Add(Sources.Compile(name, files, _unity.ScriptOptions, resolved));
        _references[name] = _compiled[^1].ToMetadataReference();
    }
}
