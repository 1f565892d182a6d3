using UnrealBuildTool;

public class Detent : ModuleRules
{
	public Detent(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		// A project that keeps older build settings defaults to C++17.
		CppStandard = CppStandardVersion.Cpp20;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "DetentLibrary" });
		PrivateDependencyModuleNames.AddRange(new[] { "Foliage", "InputCore", "Landscape", "PhysicsCore", "Projects" });
	}
}
