using Microsoft.CodeAnalysis;

namespace Detent.Reference;

/// <summary>Finds where the stand-ins allow what Unity does not.</summary>
internal sealed class StandIns
{
    private readonly UnitySource _unity;
    private readonly INamedTypeSymbol[] _types;

    public StandIns(string folder, UnitySource unity)
    {
        Compilation Compile(string name, params MetadataReference[] references) =>
            Sources.Compile(name, Sources.Under(Path.Combine(folder, name)), unity.ScriptOptions, references);
        Compilation engine = Compile("UnityEngine");
        _unity = unity;
        _types = new[] { engine, Compile("UnityEditor", engine.ToMetadataReference()) }
            .SelectMany(it => Sources.TypesIn(it.Assembly.GlobalNamespace)).Where(Sources.IsVisible).ToArray();
    }

    public int TypeCount => _types.Length;

    public int MemberCount => _types.Sum(type => MembersOf(type).Count());

    public IEnumerable<string> Differences() =>
        _types.SelectMany(type => Compare(type, _unity.Find(Sources.FullName(type))));

    /// <summary>Without these, a name that is ambiguous in Unity would compile against the stand-ins.</summary>
    public IEnumerable<string> MissingNamesakes(IEnumerable<INamedTypeSymbol> ownTypes) => ownTypes
        .Where(type => type.ContainingType == null)
        .SelectMany(_ => _types.Select(type => type.ContainingNamespace.ToString()).Distinct(),
            (type, space) => $"{space}.{type.MetadataName}")
        .Except(_types.Select(Sources.FullName))
        .Where(name => _unity.Find(name) != null)
        .Select(name => $"{name} needs a stand-in, since Detent has a type of that name");

    private static IEnumerable<string> Compare(INamedTypeSymbol type, INamedTypeSymbol real)
    {
        if (real == null || real.TypeKind != type.TypeKind || (real.IsSealed && !type.IsSealed && !type.IsStatic)
            || !Lineage(real).Any(it => $"{it}" == $"{type.BaseType ?? type}"))
        {
            return [$"Unity has no such type as {type}"];
        }
        return MembersOf(type)
            .Where(member => !Lineage(real).SelectMany(it => it.GetMembers(member.Name)).Any(it => Offers(it, member)))
            .Select(member => $"Unity's {type} has no {SignatureOf(member)}");
    }

    private static bool Offers(ISymbol real, ISymbol member) =>
        Sources.IsVisible(real) && real.IsStatic == member.IsStatic && SignatureOf(real) == SignatureOf(member)
        && (CanSet(real) || !CanSet(member));

    private static bool CanSet(ISymbol member) => Sources.IsVisible((member as IPropertySymbol)?.SetMethod);

    private static IEnumerable<INamedTypeSymbol> Lineage(INamedTypeSymbol type) =>
        type == null ? [] : Lineage(type.BaseType).Prepend(type);

    private static IEnumerable<ISymbol> MembersOf(INamedTypeSymbol type) => type.GetMembers().Where(member =>
        Sources.IsVisible(member) && !member.IsImplicitlyDeclared
        && member is not (INamedTypeSymbol or IMethodSymbol { AssociatedSymbol: not null }));

    private static string SignatureOf(ISymbol member) => member switch
    {
        IMethodSymbol it => $"{it.ReturnType} {it.Name}`{it.Arity}({ListOf(it.Parameters)})",
        IPropertySymbol it => $"property {it.Type} {it.Name}[{ListOf(it.Parameters)}]",
        IFieldSymbol it => $"field {it.Type} {it.Name} {it.ConstantValue}",
        IEventSymbol it => $"event {it.Type} {it.Name}",
        _ => member.Name,
    };

    private static string ListOf(IEnumerable<IParameterSymbol> parameters) =>
        string.Join(", ", parameters.Select(it => it.IsOptional ? $"optional {it}" : $"{it}"));
}
