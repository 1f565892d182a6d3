// Checks what the bake assumes of the real engine. Run Detent.Baking in the editor's Session Frontend.

#include "CoreMinimal.h"
#include "Misc/AutomationTest.h"

#if WITH_DEV_AUTOMATION_TESTS

#include "Components/DetentBodyComponent.h"
#include "Components/DetentColliderComponents.h"
#include "Components/DetentLevelActor.h"
#include "Components/DetentOutline.h"
#include "Engine/World.h"

namespace DetentBakingTests
{
template <typename T>
static T* AddPart(AActor* Actor, FName Name)
{
	T* Component = NewObject<T>(Actor, Name);
	if (Actor->GetRootComponent() == nullptr)
	{
		Actor->SetRootComponent(Component);
	}
	else
	{
		Component->SetupAttachment(Actor->GetRootComponent());
	}
	Actor->AddInstanceComponent(Component);
	Component->RegisterComponent();
	return Component;
}

/** A level with one crate. It is destroyed at the end of its scope. */
struct FCrateLevel
{
	FCrateLevel() = default;
	FCrateLevel(const FCrateLevel&) = delete;
	FCrateLevel& operator=(const FCrateLevel&) = delete;
	~FCrateLevel() { World->DestroyWorld(false); }

	UWorld* World = UWorld::CreateWorld(EWorldType::Editor, false);
	ADetentLevelActor* Level = World->SpawnActor<ADetentLevelActor>();
	AActor* Crate = World->SpawnActor<AActor>();
	UDetentBodyComponent* Body = AddPart<UDetentBodyComponent>(Crate, TEXT("Body"));
	UDetentBoxComponent* Box = AddPart<UDetentBoxComponent>(Crate, TEXT("Box"));
};
} // namespace DetentBakingTests

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FDetentBakingIdsTest, "Detent.Baking.IdsAndHash",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FDetentBakingIdsTest::RunTest(const FString& /*Parameters*/)
{
	const DetentBakingTests::FCrateLevel Scene;
	TestTrue(TEXT("The level bakes"), Scene.Level->Bake());
	const int64 Id = Scene.Body->Id;
	const FString Hash = Scene.Level->LevelHash;
	TestTrue(TEXT("Each component has an id of its own"), Id > 0 && Id != Scene.Box->Id && Scene.Level->HasBaked(Id));

	Scene.Body->UnregisterComponent();
	Scene.Body->RegisterComponent();
	TestTrue(TEXT("An unchanged level keeps its hash"), Scene.Level->Bake() && Scene.Level->LevelHash == Hash);

	const auto* Twin =
		DetentBakingTests::AddPart<UDetentBodyComponent>(Scene.World->SpawnActor<AActor>(), TEXT("Body"));
	TestTrue(TEXT("A twin has another id"), Twin->Id != Id && Scene.Body->Id == Id);
	TestTrue(TEXT("A changed level has another hash"), Scene.Level->Bake() && Scene.Level->LevelHash != Hash);
	return true;
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FDetentBakingTransformTest, "Detent.Baking.Transforms",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FDetentBakingTransformTest::RunTest(const FString& /*Parameters*/)
{
	const DetentBakingTests::FCrateLevel Scene;
	Scene.Body->SetRelativeLocation(FVector(100, -200, 300));
	Scene.Body->SetRelativeRotation(FRotator(10, 20, 30));
	Scene.Box->SetRelativeLocation(FVector(5, 6, 7));
	Scene.Box->SetRelativeRotation(FRotator(-40, 50, 60));
	Scene.Box->BoxExtent = DetentFixedVector(10, 20, 30);
	for (const FVector& Scale : {FVector(2, 2, 2), FVector(2, -2, 2)})
	{
		Scene.Body->SetRelativeScale3D(Scale);
		const TArray<FDetentOutlineLine> Edges = DetentOutline::Make(*Scene.Crate);
		TestEqual(TEXT("A box's edges"), Edges.Num(), 12);
		for (const FDetentOutlineLine& Edge : Edges)
		{
			const FVector Corner = Scene.Box->GetComponentTransform().InverseTransformPosition(Edge.Start);
			TestTrue(
				TEXT("A baked corner is where the engine has it"), Corner.GetAbs().Equals(FVector(10, 20, 30), 0.01));
		}
	}
	return true;
}

#endif
