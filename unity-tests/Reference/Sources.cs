using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace Detent.Reference;

internal static class Sources
{
    private static readonly MetadataReference s_framework =
        MetadataReference.CreateFromFile(Path.Combine(AppContext.BaseDirectory, "Framework/netstandard.dll"));

    public static string[] Under(string folder) => Directory.GetFiles(folder, "*.cs", SearchOption.AllDirectories);

    /// <summary>Nothing is emitted, so others can refer to it even if it has errors.</summary>
    public static Compilation Compile(
        string name, IEnumerable<string> files, CSharpParseOptions options,
        IEnumerable<MetadataReference> references) =>
        CSharpCompilation.Create(
            name,
            files.AsParallel().AsOrdered().Select(it => CSharpSyntaxTree.ParseText(File.ReadAllText(it), options, it)),
            references.Append(s_framework),
            new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true));

    public static IEnumerable<INamedTypeSymbol> TypesIn(INamespaceOrTypeSymbol scope) => scope.GetMembers()
        .OfType<INamespaceOrTypeSymbol>()
        .SelectMany(inner => inner is INamedTypeSymbol type ? TypesIn(type).Prepend(type) : TypesIn(inner));

    public static string FullName(INamedTypeSymbol type) => type.ContainingType != null
        ? $"{FullName(type.ContainingType)}+{type.MetadataName}"
        : $"{type.ContainingNamespace}.{type.MetadataName}";

    public static bool IsVisible(ISymbol symbol) =>
        symbol?.DeclaredAccessibility
            is Accessibility.Public or Accessibility.Protected or Accessibility.ProtectedOrInternal
        && (symbol.ContainingType == null || IsVisible(symbol.ContainingType));
}
