"""Each lint passes a sound plugin, and finds each fault that is put into it."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

import lint_unity
import lint_unreal
import metas

SCRIPT = """// UnityEditor is only named here.
#if UNITY_EDITOR
using UnityEditor;
#endif
public sealed class Thing : MonoBehaviour { public int Mass { get; set; } }
"""
HEADER = """#include "CoreMinimal.h"
#include "Thing.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnHit, const FPair&, Pair);

UENUM(BlueprintType)
enum class EKind : uint8 { First };

USTRUCT(BlueprintType)
struct FPair
{
    GENERATED_BODY()
    UPROPERTY(BlueprintReadWrite, Category = "A, (b)")
    TArray<int64> Words = {1, 2};
    UPROPERTY()
    uint64 Hidden = 0;
};

UCLASS()
class THING_API UThing : public UObject
{
    GENERATED_BODY()
public:
    UPROPERTY(BlueprintReadOnly, Category = "A", meta = (Units = "cm"))
    double Size;
    UFUNCTION(BlueprintCallable, Category = "B")
    static int32 Push(UPARAM(ref) FPair& Target, const AActor* Actor, EKind Kind = EKind::First);
    UFUNCTION()
    void Pull() {}
};
"""


class Workshop(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def causes(self):
        return "\n".join(cause for _, cause in self.lint(self.folder))

    def assert_finds_each(self, name, faults):
        sound = (self.folder / name).read_text()
        for old, new, cause in faults:
            with self.subTest(new=new):
                self.assertIn(old, sound)
                self.write(name, sound.replace(old, new, 1))
                self.assertIn(cause, self.causes())


class UnityLint(Workshop):
    lint = staticmethod(lint_unity.lint)

    def setUp(self):
        super().setUp()
        self.write("package.json", json.dumps({"samples": [{"path": "Samples~/One"}]}))
        self.write("Runtime/Game.asmdef", json.dumps({"name": "Game", "references": []}))
        self.write("Runtime/Thing.cs", SCRIPT)
        self.write("Editor/Tools.asmdef", json.dumps({"name": "Tools", "includePlatforms": ["Editor"]}))
        self.write("Editor/Menu.cs", "using UnityEditor;")
        self.write("Samples~/One/Notes.md", "")
        metas.write_missing(self.folder)

    def test_a_sound_package_passes(self):
        self.assertEqual(self.causes(), "")
        self.assertFalse((self.folder / "Samples~.meta").exists())

    def test_a_missing_meta(self):
        for name in ["Runtime", "Runtime/Thing.cs", "Samples~/One/Notes.md"]:
            (self.folder / f"{name}.meta").unlink()
        self.assertEqual(self.causes().count("it has no .meta"), 3)

    def test_a_meta_of_nothing(self):
        self.write("Samples~.meta", "")
        (self.folder / "Editor/Menu.cs").unlink()
        self.assertEqual(self.causes().count("belongs to nothing"), 2)

    def test_a_repeated_guid(self):
        shutil.copy(self.folder / "Runtime.meta", self.folder / "Editor.meta")
        self.assertIn("its GUID repeats", self.causes())

    def test_a_library_without_settings_and_a_script_without_an_assembly(self):
        self.write("libthing.so", "")
        self.write("Stray.cs", "")
        metas.write_missing(self.folder)
        self.assertIn("no PluginImporter", self.causes())
        self.assertIn("in no assembly", self.causes())

    def test_faults_of_a_script(self):
        faults = [
            ("#if UNITY_EDITOR", "#if DEBUG", "uses UnityEditor"),
            ("#if UNITY_EDITOR", "#if UNITY_EDITOR || DEBUG", "uses UnityEditor"),
            ("#if UNITY_EDITOR", "#if UNITY_EDITOR\n#else", "uses UnityEditor"),
            ("set;", "init;", "no init setters"),
            ("class Thing", "class Other", "cannot save a Other"),
        ]
        self.assert_finds_each("Runtime/Thing.cs", faults)

    def test_faults_of_an_assembly(self):
        faults = [
            ("[]", '["Tools"]', "refers to the editor's Tools"),
            ("[]", '["Nothing"]', "unknown assembly"),
            ("[]", '[], "noEngineReferences": true', "uses the engine"),
        ]
        self.assert_finds_each("Runtime/Game.asmdef", faults)


class UnrealLint(Workshop):
    lint = staticmethod(lint_unreal.lint)

    def setUp(self):
        super().setUp()
        self.write("Thing.uplugin", json.dumps({"Modules": [{"Name": "Thing"}]}))
        self.write("Source/Thing/Thing.Build.cs", "")
        self.write("Source/Thing/Thing.cpp", '#include "Thing.h"\nIMPLEMENT_MODULE(FDefaultModuleImpl, Thing)')
        self.write("Source/Thing/Thing.h", HEADER)

    def test_a_sound_plugin_passes(self):
        self.assertEqual(self.causes(), "")

    def test_faults_of_a_header(self):
        refused = "Blueprints do not accept"
        faults = [
            ('generated.h"', 'generated.h"\n#include <detent.h>', "must be its last include"),
            ('#include "Thing.generated.h"', "", "must be its last include"),
            ("CoreMinimal", "Other.generated", "not its own"),
            ("TArray<int64>", "TArray<uint64>", refused),
            ("TArray<int64>", "TArray<TArray<int64>>", refused),
            ("static int32", "static uint32", refused),
            ("const AActor*", "TObjectPtr<AActor>", refused),
            ("const FPair&,", "uint16,", refused),
            ("USTRUCT(BlueprintType)", "USTRUCT()", refused),
            ("Size;", "Size[3];", refused),
            ("uint64 Hidden", "size_t Hidden", "cannot reflect"),
            (": uint8", ": uint32", "must be a uint8"),
            ("Pull", "Push", "no overloads"),
            ("Actor,", "Size,", "hides a property"),
            ("UThing", "Upair", "two of this name"),
            (', Category = "B"', "", "needs a Category"),
            ("public:", "", "private property"),
            ("GENERATED_BODY()", "", "no GENERATED_BODY"),
            ("Pull() {}", "Pull() { throw 1; }", "no exceptions"),
        ]
        self.assert_finds_each("Source/Thing/Thing.h", faults)

    def test_faults_of_a_module(self):
        self.assert_finds_each("Source/Thing/Thing.cpp", [("IMPLEMENT", "OTHER", "no IMPLEMENT_MODULE")])
        self.write("Source/Thing/Inner/thing.cpp", "")
        self.assertIn("another file has this name", self.causes())
