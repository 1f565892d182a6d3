// The bake itself: its order, ids, errors, prefabs, streaming and export.

#include "AuthoredActors.h"
#include "Components/DetentMeshColliderComponent.h"
#include "Components/DetentRagdollComponent.h"
#include "Components/DetentVehicleComponent.h"
#include "Engine/LevelStreaming.h"
#include "Logic/Baking/DetentIds.h"
#include "Misc/Paths.h"
#include "Play/DetentPlayLibrary.h"
#include "Stage.h"
#include "StandInAccess.h"
#include "UObject/Package.h"

#include <algorithm>
#include <random>

namespace Authoring
{
static FString GetText(const TArray<uint8>& Scene)
{
	return UTF8_TO_TCHAR(std::string(Scene.GetData(), Scene.GetData() + Scene.Num()).c_str());
}

static FString RunExport(const FString& Path, int32 Steps)
{
	return Harness::RunDetent(FString::Printf(TEXT("run '%s' --steps %d"), *Path, Steps));
}

/** Each class that can be added in the editor and derives from a base, by name. */
static TArray<UClass*> GetConcreteClasses(const UClass* Base)
{
	TArray<UClass*> Classes;
	for (const auto GetClass : StandIn::FAccess::GetClasses())
	{
		if (GetClass()->IsChildOf(Base) && !GetClass()->HasAnyClassFlags(CLASS_Abstract))
		{
			Classes.Add(GetClass());
		}
	}
	Classes.Sort([](const UClass& A, const UClass& B) { return A.GetName() < B.GetName(); });
	return Classes;
}

/** Every component is in it. Those that need nothing else keep their defaults. */
static void AuthorEverything(FStage& Stage)
{
	Stage.PlaceGround();
	Stage.PlaceLandscape({-3000, 0, 100});
	Stage.PlaceCar({0, -1000, 80});
	Stage.PlaceArm({0, -2000, 0})->Clips[0].bPlayAtStart = true;
	Stage.Place<UDetentCharacterComponent>("Hero", {0, -3000, 100});
	auto* Prop = Stage.PlaceBody<UDetentMeshColliderComponent>("Prop", {0, -4000, 200}, {5, 10, 15});
	auto* PropShape = Prop->GetOwner()->FindComponentByClass<UDetentMeshColliderComponent>();
	PropShape->StaticMesh = MakeCompoundMesh();
	PropShape->Material = NewObject<UDetentMaterialAsset>();
	double X = 0;
	for (UClass* Class : GetConcreteClasses(UDetentColliderComponent::StaticClass()))
	{
		if (Class != UDetentPlaneComponent::StaticClass() && !Class->GetName().Contains("Collider"))
		{
			X += 120;
			AddComponent(Stage.Place<UDetentBodyComponent>(Class->GetName(), {X, 0, 100.1}, {X, 1.7, 0})->GetOwner(),
				Class, "Shape", nullptr);
		}
	}
	for (UClass* Class : GetConcreteClasses(UDetentJointComponent::StaticClass()))
	{
		X += 200;
		auto* Body = Stage.PlaceBody(Class->GetName(), {X, 500, 300}, {20, 0, 0});
		CastChecked<USceneComponent>(AddComponent(Body->GetOwner(), Class, "Joint", nullptr))
			->SetRelativeLocation({60, 0, 0});
	}
	for (UClass* Class : GetConcreteClasses(UDetentFieldComponent::StaticClass()))
	{
		X -= 400;
		auto* Field = CastChecked<UDetentFieldComponent>(
			AddComponent(Stage.Place(Class->GetName(), {X, 200, 250})->GetOwner(), Class, "Field", nullptr));
		Field->Region = EDetentFieldRegion::Sphere;
		Field->RegionRadius = DetentFixed(500);
	}
}

TEST(ALevelOfEveryComponentMatchesItsExportInAnyOrder)
{
	FStage Stage;
	AuthorEverything(Stage);
	TArray<TObjectPtr<AActor>>& Actors = Stage.Editor->PersistentLevel->Actors;
	for (const UClass* Class : GetConcreteClasses(UDetentAuthoredComponent::StaticClass()))
	{
		EXPECT(Actors.ContainsByPredicate(
			[Class](const AActor* Actor)
			{
				TArray<UActorComponent*> Components;
				Actor->GetComponents(Components);
				return Components.ContainsByPredicate(
					[Class](const UObject* Each) { return Each->GetClass() == Class; });
			}));
	}
	const FString Path = Harness::GetScratchPath("Everything.json");
	EXPECT(Stage.Level->Export(Path));
	const TArray<uint8> Exported = Stage.Level->GetBakedScene();
	EXPECT(Stage.Level->LevelHash.Len() == 16 && RunExport(Path, 0).Contains("checksum  " + Stage.Level->LevelHash));
	const FString Report = RunExport(Path, 90);

	for (const uint32 Seed : {1U, 2U, 3U})
	{
		// Play and a cooked game create their actors in the order of this list.
		std::shuffle(Actors.GetData(), Actors.GetData() + Actors.Num(), std::mt19937(Seed));
		Stage.Play(Seed == 3 ? Harness::LoadCooked(Stage.Editor) : Harness::DuplicateForPlay(Stage.Editor));
		EXPECT(Stage.Playing(Stage.Level)->GetBakedScene() == Exported);
		Stage.Run(90);
		uint64_t Checksum = 0;
		detent_world_get_checksum(Stage.GetWorld(), &Checksum);
		EXPECT(Report.Contains(FString::Printf(TEXT("checksum  %016llx"), static_cast<uint64>(Checksum))));
		Harness::EndPlay(Stage.Game);
	}
}

TEST(AuthoredFloatsBecomeTheirShortestDecimals)
{
	using namespace DetentBaking;
	EXPECT_EQ(ToDecimal(FromAuthored(0.1F)), "0.1");
	EXPECT_EQ(ToDecimal(FromAuthored(-123456.789)), "-123456.789");
	EXPECT_EQ(ToDecimal(DetentBaking::Ratio(-1225, 1000000)), "-0.001225");
	FStage Stage;
	Stage.PlaceBody("Box", {12.3, -0.1, 1e9});
	EXPECT(Stage.Level->Bake());
	EXPECT(GetText(Stage.Level->GetBakedScene()).Contains("\"position\": [0.123, -0.001, 10000000]"));
}

TEST(IdsSurviveWhatTheEditorDoes)
{
	FStage Stage;
	auto* Crate = Stage.Editor->SpawnActor<AConstructedCrate>();
	const auto ShapeId = [](const AActor* Actor) { return Actor->FindComponentByClass<UDetentBoxComponent>()->Id; };
	const int64 Id = ShapeId(Crate);
	EXPECT(Id >= 1 && Id <= DetentBaking::MaxId && Id != Crate->FindComponentByClass<UDetentBodyComponent>()->Id);
	EXPECT(Stage.Level->Bake());
	const FString Hash = Stage.Level->LevelHash;

	Crate->SetActorLabel("Renamed");
	Crate->OnConstruction(FTransform::Identity);
	EXPECT_EQ(ShapeId(Crate), Id);
	EXPECT(Stage.Level->Bake());
	EXPECT_EQ(Stage.Level->LevelHash, Hash);

	const int64 PastedId = ShapeId(Harness::DuplicateActor(Crate));
	const int64 PlacedId = ShapeId(Stage.Editor->SpawnActor<AConstructedCrate>());
	EXPECT(PastedId != Id && PlacedId != Id && PastedId != PlacedId);
	Stage.Play();
	EXPECT_EQ(ShapeId(Crate), Id);
	EXPECT_EQ(ShapeId(Stage.Playing(Crate)), Id);
	EXPECT(Stage.Level->HasBaked(PastedId) && Stage.Level->HasBaked(PlacedId) && Stage.Level->LevelHash != Hash);
}

TEST(AChildActorKeepsItsIdsWhenItIsMadeAnew)
{
	FStage Stage;
	auto* Shelf = Stage.Place("Shelf");
	const auto Fill = [&Stage](UChildActorComponent* Holder)
	{
		auto* Child = Stage.Editor->SpawnActor<AConstructedCrate>();
		Child->StandInParentComponent = Holder;
		EXPECT(Stage.Level->Bake());
		const int64 Id = Child->FindComponentByClass<UDetentBodyComponent>()->Id;
		Child->Destroy();
		return Id;
	};
	auto* Left = FStage::Attach<UChildActorComponent>(Shelf, "Left");
	EXPECT_EQ(Fill(Left), Fill(Left));
	EXPECT(Fill(Left) != Fill(FStage::Attach<UChildActorComponent>(Shelf, "Right")));
}

TEST(IdsAreTheSameInEveryRelease)
{
	EXPECT_EQ(UDetentPrefabAsset::GetPartId("Body"), 4601995085252874);
	EXPECT_EQ(UDetentPrefabAsset::GetPartId("bODY"), 4601995085252874);
}

TEST(APrefabIsBakedSpawnedAndExported)
{
	FStage Stage;
	Stage.PlaceGround();
	auto* Prefab = NewObject<UDetentPrefabAsset>(GetTransientPackage(), "Crates");
	Stage.Level->Prefabs.Add(Prefab);
	Stage.ExpectRefusal("Physics: its prefab 0 does not bake");
	EXPECT_LOGGED("Crates: its Actor Class is not set");
	Prefab->ActorClass = AActor::StaticClass();
	Harness::Save(Prefab);
	EXPECT_LOGGED("Actor has no Detent component");

	Prefab->ActorClass = AConstructedCrate::StaticClass();
	Stage.Level->ExportPath = "Server/Arena.json";
	Stage.Level->ExportSceneFile();
	EXPECT(RunExport(FPaths::ProjectSavedDir() / "Server/Arena.prefab0.json", 0).Contains("ConstructedCrate.Body"));
	Stage.Play();
	int64 Instance = 0;
	Stage.Run(
		90, [&] { Instance = UDetentPlayLibrary::Spawn(Stage.Game, Prefab, DetentFixedVector(100, 0, 40), {}, 0); });
	const auto* Body = UDetentPlayLibrary::FindView(Stage.Game, Instance)->FindComponentByClass<UDetentBodyComponent>();
	EXPECT_EQ(Body->GetKey(), UDetentPlayLibrary::GetPartKey(Stage.Game, Instance, "Body"));
	EXPECT_NEAR(Plain(Body->GetBodyLocation()), FVector(100, 0, 30), 0.1);
	EXPECT_NEAR(Plain(Body->GetMass()), 48, 1e-6);
}

TEST(ErrorsNameTheActorAndTheComponent)
{
	FStage Stage;
	Stage.PlaceBody("Innocent");
	auto* Body = Stage.PlaceBody("Culprit");
	auto* Ball = FStage::Attach<UDetentSphereComponent>(Body, "Ball");
	Ball->SphereRadius = DetentFixed(-100);
	Stage.ExpectRefusal("Culprit.Ball: shape.radius: must be between 0.001 and 10000, but is -1 (in m");
	Ball->SphereRadius = DetentFixed(1);
	Ball->Material = NewObject<UDetentMaterialAsset>(GetTransientPackage(), "Rubber");
	Ball->Material->Surface.Restitution = DetentFixed(2);
	Stage.ExpectRefusal("Rubber: restitution: must be between 0 and 1");
	Ball->DestroyComponent();
	Stage.Level->TickRate = 0;
	Stage.ExpectRefusal("Physics: tick_rate:");
	Stage.Level->TickRate = 60;
	for (const double Bad : {std::nan(""), 1e300, -1e17})
	{
		Body->SetRelativeLocation({Bad, 0, 0});
		Stage.ExpectRefusal("Culprit.Root: position");
	}
	Body->SetRelativeLocation(FVector::ZeroVector);
	Body->SetRelativeRotation({0, std::nan(""), 0});
	Stage.ExpectRefusal("Culprit.Root: its rotation");
	EXPECT_LOGGED("Culprit.Shape: its rotation, or a parent's");
	Body->SetRelativeRotation(FRotator::ZeroRotator);
	EXPECT(Stage.Level->Bake() && Stage.Level->BakeError.IsEmpty());
	EXPECT(!Stage.Level->Export(Harness::GetScratchPath("")));
	EXPECT_LOGGED("cannot write");
}

TEST(PartsThatDoNotFitTogetherAreRefused)
{
	FStage Stage;
	const auto ExpectRefusalOf = [&Stage](const UActorComponent* Component, const char* Text)
	{
		Stage.ExpectRefusal(Text);
		Component->GetOwner()->Destroy();
	};
	ExpectRefusalOf(Stage.Place<UDetentHingeJointComponent>("Loose"), "Loose.Root: joins no body");
	ExpectRefusalOf(Stage.Place<UDetentWheelComponent>("Spare"), "Spare.Root: has no vehicle");
	ExpectRefusalOf(Stage.Place<UDetentVehicleComponent>("Shell"), "Shell.Root: ");
	ExpectRefusalOf(Stage.Place<UDetentRagdollComponent>("Ghost"), "Ghost.Root: needs a skeletal mesh");
	ExpectRefusalOf(Stage.Place<UDetentMeshColliderComponent>("Bare"), "Bare.Root: has no mesh");
	ExpectRefusalOf(Stage.PlaceBody<UDetentPlaneComponent>("Sky"), "Sky.Shape: ");
	ExpectRefusalOf(FStage::Attach<UDetentBoxComponent>(Stage.Place<UDetentCharacterComponent>("Hero"), "Hat"),
		"Hero.Hat: is attached to a character");
	auto* Car = Stage.PlaceCar(FVector::ZeroVector);
	Car->Axles.Emplace();
	ExpectRefusalOf(Car, "Car.Vehicle: axle 2 needs 2 wheels, but has 0");
	auto* Hinge = FStage::Attach<UDetentHingeJointComponent>(Stage.PlaceBody("Door"), "Hinge");
	Hinge->ConnectedBody.Actor = Stage.Place("Post")->GetOwner();
	Stage.ExpectRefusal("Door.Hinge: refers to Post, which has no Detent body");
	Hinge->ConnectedBody.Actor = Hinge->GetOwner();
	ExpectRefusalOf(Hinge, "Door.Hinge: joins a body to itself");
	Stage.Editor->SpawnActor<ADetentLevelActor>()->SetActorLabel("Extra");
	Stage.ExpectRefusal("Extra: is a second Detent Level Actor");
}

TEST(AwkwardNamesStayText)
{
	FStage Stage;
	const std::string Label = "a\"}],\\ %s\t\n\x01 bodies[0]: (line \xC3\xA9\xF0\x9F\x93\xA6";
	auto* Body = Stage.PlaceBody(UTF8_TO_TCHAR(Label.c_str()));
	EXPECT(Stage.Level->Bake());
	const TArray<uint8>& Scene = Stage.Level->GetBakedScene();
	DetentSceneFile File = {};
	DetentWorld World = {};
	DetentBody Found = {};
	EXPECT_EQ(detent_scene_file_create(Scene.GetData(), static_cast<size_t>(Scene.Num()), &File), DETENT_STATUS_OK);
	EXPECT_EQ(detent_scene_file_create_world(File, &World), DETENT_STATUS_OK);
	EXPECT_EQ(detent_scene_file_find_body(File, World, (Label + ".Root").c_str(), &Found), DETENT_STATUS_OK);
	detent_world_destroy(World);
	detent_scene_file_destroy(File);
	Body->Mass = {};
	Stage.ExpectRefusal((Label + ".Root: mass: must be").c_str());
}

TEST(SavingCookingAndLoadingInTheEditorAllBake)
{
	FStage Stage;
	auto* Box = Stage.PlaceBody("Box");
	Harness::Save(Stage.Editor);
	const FString SavedHash = Stage.Level->LevelHash;
	EXPECT_EQ(SavedHash.Len(), 16);
	auto* Rubber = NewObject<UDetentMaterialAsset>();
	Box->GetOwner()->FindComponentByClass<UDetentBoxComponent>()->Material = Rubber;
	UWorld* Loaded = Harness::LoadCooked(Stage.Editor);
	const FString CookedHash = Stage.Level->LevelHash;
	// The editor travels to a map whose material has changed since it was saved.
	Rubber->Surface.Restitution = DetentFixed(1);
	Stage.Play(Loaded);
	EXPECT(CookedHash != SavedHash && Stage.Playing(Stage.Level)->LevelHash != CookedHash);

	Box->GetOwner()->Destroy();
	Harness::Save(Stage.Editor, true);
	EXPECT_LOGGED("the saved bake has components that the cook did not find");
}

TEST(StreamingLevelsAreNeverLeftOutInSilence)
{
	FStage Stage;
	auto* Streaming = NewObject<ULevelStreaming>(Stage.Editor, "Cellar");
	Stage.Editor->StandInStreamingLevels.Add(Streaming);
	EXPECT(Stage.Level->Bake());
	EXPECT_LOGGED("Cellar is not loaded");
	Stage.Level->bIgnoreUnloadedLevels = true;
	Stage.Play();

	FActorSpawnParameters InCellar;
	InCellar.OverrideLevel = Streaming->StandInLoadedLevel = NewObject<ULevel>(Stage.Editor);
	Stage.Editor->SpawnActor<AConstructedCrate>(InCellar)->SetActorLabel("Barrel");
	Stage.ExpectRefusal("Barrel: is in a streaming level");
	// What streams in during play says so itself.
	AddComponent<UDetentBoxComponent>(Stage.Game->SpawnActor<AActor>());
	EXPECT_LOGGED("it is not in the level's bake");
}

TEST(ALevelInstanceIsRefusedThoughItIsTransient)
{
	FStage Stage;
	auto* Instance = NewObject<ULevelStreaming>(Stage.Editor, "Shed");
	Stage.Editor->StandInStreamingLevels.Add(Instance);
	FActorSpawnParameters InShed;
	InShed.OverrideLevel = Instance->StandInLoadedLevel = NewObject<ULevel>(Stage.Editor, NAME_None, RF_Transient);
	InShed.ObjectFlags = RF_Transient;
	Stage.Editor->SpawnActor<AConstructedCrate>(InShed)->SetActorLabel("Barrel");
	Stage.ExpectRefusal("Barrel: is in a streaming level or a level instance");
}

TEST(WorldPartitionKeepsPhysicsLoaded)
{
	FStage Stage;
	Stage.Editor->bStandInIsPartitioned = true;
	AActor* Rock = Stage.PlaceBody("Rock")->GetOwner();
	EXPECT(!Rock->GetIsSpatiallyLoaded() && !Stage.Level->GetIsSpatiallyLoaded());
	EXPECT(Stage.Place("Tree")->GetOwner()->GetIsSpatiallyLoaded() && Stage.Level->Bake());
	Rock->bStandInHasDataLayers = true;
	Stage.ExpectRefusal("Rock: must always be loaded");
}

TEST(PlayWithoutALevelActorSaysSo)
{
	FStage Stage;
	Stage.PlaceBody("Box");
	Stage.Level->Destroy();
	Harness::DuplicateForPlay(Stage.Editor);
	EXPECT_LOGGED("has no Detent Level Actor");
}
} // namespace Authoring
