using UnrealBuildTool;

public class Detent : ModuleRules
{
	public Detent(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "DetentLibrary" });
		PrivateDependencyModuleNames.AddRange(new[] { "Foliage", "InputCore", "Landscape", "PhysicsCore", "Projects" });
	}
}
