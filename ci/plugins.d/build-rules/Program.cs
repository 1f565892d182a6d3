// Prints what the plugin's Build.cs files ask of Unreal for one target.
// Arguments: the plugin's folder, a platform, and its architectures.

using System;
using System.IO;
using System.Linq;
using UnrealBuildTool;

var architectures = new UnrealArchitectures(args[2..].Select(name => new UnrealArch(name)).ToList());
var target = new ReadOnlyTargetRules(new UnrealTargetPlatform(args[1]), architectures);
try
{
    _ = new Detent(target);
    _ = new DetentEditor(target);
    _ = new DetentLibrary(target with { ModuleDirectory = Path.Combine(args[0], "Source/ThirdParty/DetentLibrary") });
    return 0;
}
catch (BuildException error)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}
