using UnrealBuildTool;

public class DetentEditor : ModuleRules
{
	public DetentEditor(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		CppStandard = CppStandardVersion.Cpp20;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "Detent" });
		PrivateDependencyModuleNames.AddRange(new[] { "InputCore", "PropertyEditor", "Slate", "SlateCore", "UnrealEd" });
	}
}
