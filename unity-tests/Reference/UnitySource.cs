using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace Detent.Reference;

/// <summary>The declarations of one version of Unity. Its source is not complete enough to build.</summary>
internal sealed class UnitySource
{
    private static readonly Version[] s_milestones = [new(2021, 3), new(2022, 2), new(6000, 0)];

    private readonly Compilation _engine;
    private readonly Compilation _editor;

    public UnitySource(string checkout)
    {
        Version = Regex.Match(File.ReadAllText(Path.Combine(checkout, "README.md")), @"Unity (\d\S+)").Groups[1].Value;
        var release = new Version(Version[..Version.LastIndexOf('.')]);
        IEnumerable<string> versions = s_milestones.Where(it => it <= release)
            .Select(it => $"UNITY_{it.Major}_{it.Minor}_OR_NEWER");
        ScriptOptions = new CSharpParseOptions(
            LanguageVersion.CSharp9, preprocessorSymbols: [.. versions, "UNITY_EDITOR", "ENABLE_LEGACY_INPUT_MANAGER"]);
        _engine = ReadProject(checkout, "UnityEngine");
        _editor = ReadProject(checkout, "UnityEditor", _engine.ToMetadataReference());
        References = [_engine.ToMetadataReference(), _editor.ToMetadataReference()];
    }

    public string Version { get; }

    /// <summary>How this version compiles a project's scripts in the editor.</summary>
    public CSharpParseOptions ScriptOptions { get; }

    public MetadataReference[] References { get; }

    /// <summary>A public type, or null.</summary>
    public INamedTypeSymbol Find(string fullName) => new[] { _engine, _editor }
        .Select(it => it.Assembly.GetTypeByMetadataName(fullName)).FirstOrDefault(Sources.IsVisible);

    private static Compilation ReadProject(string checkout, string name, params MetadataReference[] references)
    {
        string folder = Path.Combine(checkout, "Projects/CSharp");
        string project = File.ReadAllText(Path.Combine(folder, $"{name}.csproj"));
        IEnumerable<string> defines = Regex.Match(project, "<DefineConstants>(.*?)<").Groups[1].Value.Split(';')
            .Where(SyntaxFacts.IsValidIdentifier);
        IEnumerable<string> files = Regex.Matches(project, "Compile Include=\"(.*?)\"")
            .Select(match => Path.Combine(folder, match.Groups[1].Value.Replace('\\', '/'))).Where(File.Exists);
        var options = new CSharpParseOptions(LanguageVersion.Preview, preprocessorSymbols: defines);
        return Sources.Compile(name, files, options, references);
    }
}
