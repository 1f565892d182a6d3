// Shapes are where Unreal would draw them. Rays measure them.

#include "Components/DetentLandscapeColliderComponent.h"
#include "Components/DetentMeshColliderComponent.h"
#include "Components/InstancedStaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "LandscapeInfo.h"
#include "LandscapeProxy.h"
#include "PhysicsEngine/BodySetup.h"
#include "Stage.h"

namespace Authoring
{
constexpr double Nothing = -1e6;

TEST(ShapesStandAlongZ)
{
	FStage Stage;
	Stage.Place<UDetentCapsuleComponent>("Capsule");
	Stage.Place<UDetentCylinderComponent>("Cylinder", {0, 200, 0});
	Stage.Place<UDetentConeComponent>("Cone", {0, 400, 0});
	Stage.Place<UDetentTorusComponent>("Torus", {0, 600, 0});
	Stage.Place<UDetentWedgeComponent>("Wedge", {0, 800, 0})->BoxExtent = DetentFixedVector(100, 30, 50);
	Stage.Place<UDetentEllipsoidComponent>("Ellipsoid", {0, 1000, 0});
	Stage.Place<UDetentConvexComponent>("Convex", {0, 1200, 0});
	Stage.Place<UDetentCapsuleComponent>("Pear", {0, 1400, 0})->bTapered = true;
	Stage.Place<UDetentCylinderComponent>("Bucket", {0, 1600, 0})->bTapered = true;
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(0, 0), 44, 0.01);
	EXPECT_NEAR(Stage.Trace({100, 0, 20}, {-1, 0, 0}).GetValue().X, 22, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(30, 230), 50, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(40, 240), Nothing, 0);
	EXPECT_NEAR(Stage.GetHeightAt(10, 400), 30, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(0, 600), Nothing, 0);
	EXPECT_NEAR(Stage.GetHeightAt(0, 640), 10, 0.3);
	EXPECT_NEAR(Stage.GetHeightAt(60, 825), 30, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(60, 835), Nothing, 0);
	EXPECT_NEAR(Stage.GetHeightAt(40, 1000), 18, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(25, 1200), 50, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(0, 1400), 44, 0.01);
	EXPECT_NEAR(Stage.Trace({0, 1400, -100}, FVector::UpVector).GetValue().Z, -44, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(40, 1600), -10, 0.01);
}

TEST(ParentsAndScalesAreFoldedInAsTheEngineDoes)
{
	FStage Stage;
	auto* Outer = Stage.Place("Nest", {100, -50, 30}, {10, 40, -25});
	Outer->SetRelativeScale3D({2, 3, 0.5});
	auto* Inner = FStage::Attach<USceneComponent>(Outer, "Inner", {7.1, 8.2, 9.3});
	Inner->SetRelativeRotation({-30, 15, 70});
	auto* Body = FStage::Attach<UDetentBodyComponent>(Inner, "Body", {20, 0, 5});
	const auto* Box = FStage::Attach<UDetentBoxComponent>(Body, "Shape", {0, 11, 0});
	auto* Loose = FStage::Attach<UDetentBodyComponent>(Inner, "Loose", {1000, 0, 0});
	Loose->SetUsingAbsoluteLocation(true);
	Stage.Play();
	EXPECT_NEAR(Stage.GetLocation(Body), Body->GetComponentLocation(), 1e-6);
	EXPECT(Stage.GetRotation(Body).Quaternion().Equals(Body->GetComponentQuat(), 1e-8));
	EXPECT_NEAR(Stage.GetLocation(Loose), FVector(1000, 0, 0), 1e-6);
	const FTransform Frame = Box->GetComponentTransform();
	for (const FVector& Axis : {FVector::XAxisVector, FVector::YAxisVector, FVector::ZAxisVector})
	{
		const FVector Hit =
			Stage.Trace(Frame.TransformPosition(Axis * 200), Frame.TransformVectorNoScale(-Axis)).GetValue();
		EXPECT_NEAR(Hit, Frame.TransformPosition(Axis * 50), 1e-3);
	}
}

TEST(RoundShapesTakeTheLeastScale)
{
	FStage Stage;
	Stage.Place<UDetentSphereComponent>("Sphere")->SetRelativeScale3D({3, 2, 4});
	Stage.Place<UDetentCapsuleComponent>("Capsule", {0, 500, 0})->SetRelativeScale3D({3, 2, 4});
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(0, 0), 100, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(0, 500), 176, 0.01);
	EXPECT_NEAR(Stage.Trace({200, 500, 0}, {-1, 0, 0}).GetValue().X, 44, 0.01);
}

TEST(AMirrorFlipsShapesAndTheirChildren)
{
	FStage Stage;
	Stage.Place<UDetentWedgeComponent>("Wedge")->SetRelativeScale3D({-1, 1, 1});
	Stage.Place<UDetentConeComponent>("Cone", {0, 200, 0})->SetRelativeScale3D({1, 1, -1});
	// Unmirrored, this ramp would be at Y 1100 and rise towards +Y.
	auto* Mirror = Stage.Place("Mirror", {0, 1000, 0});
	Mirror->SetRelativeScale3D({1, -1, 1});
	FStage::Attach<UDetentWedgeComponent>(Mirror, "Ramp", {0, 100, 0})->SetRelativeRotation({0, 90, 0});
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(-30, 0), 30, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(40, 200), 50, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(0, 870), 30, 0.01);
}

TEST(ABallRestsOnAnUnrealWoundMeshEvenInAMirror)
{
	for (const FVector& Scale : {FVector(1, 1, 1), FVector(-2, 1, 1), FVector(-1, -1, 1), FVector(1, 1, -1)})
	{
		FStage Stage;
		auto* Floor = Stage.Place<UStaticMeshComponent>("Floor", {0, 0, 30});
		Floor->SetStaticMesh(MakeFloorMesh());
		Floor->SetRelativeScale3D(Scale);
		FStage::Attach<UDetentMeshColliderComponent>(Floor, "Collider")->Collision = EDetentMeshCollision::Complex;
		const auto* Ball = Stage.PlaceBody<UDetentSphereComponent>("Ball", {10, 20, 100});
		Stage.Play();
		Stage.Run(60);
		// A floor that is flipped along Z faces down, and lets it through.
		EXPECT_NEAR(Stage.GetLocation(Ball).Z, Scale.Z > 0 ? 80 : 100 - 490, Scale.Z > 0 ? 0.1 : 3);
	}
}

TEST(SimpleCollisionGivesEachOfItsShapes)
{
	FStage Stage;
	auto* Prop = Stage.Place<UDetentMeshColliderComponent>("Prop");
	Prop->StaticMesh = MakeCompoundMesh();
	Prop->SetRelativeScale3D(FVector(2));
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(35, 190), 80, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(45, 0), Nothing, 0);
	EXPECT_NEAR(Stage.GetHeightAt(400, 0), 50, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(800, 0), 140, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(1250, 0), 90, 0.01);
}

TEST(AMeshColliderFollowsTheMeshsChoiceAndItsInstances)
{
	FStage Stage;
	UStaticMesh* Mesh = MakeFloorMesh();
	auto* Tiles = Stage.Place<UInstancedStaticMeshComponent>("Tiles", {0, 0, 10});
	Tiles->SetStaticMesh(Mesh);
	Tiles->AddInstance(FTransform(FVector(500, 0, 0)));
	Tiles->AddInstance(FTransform(FVector(1000, 0, 25)));
	FStage::Attach<UDetentMeshColliderComponent>(Tiles, "Collider");
	Stage.ExpectRefusal("has no simple collision");
	Mesh->SetBodySetup(NewObject<UBodySetup>(Mesh));
	Mesh->GetBodySetup()->AggGeom.TaperedCapsuleElems.Emplace();
	Stage.ExpectRefusal("other than boxes, spheres, capsules and hulls");
	Mesh->GetBodySetup()->CollisionTraceFlag = CTF_UseComplexAsSimple;
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(0, 10), Nothing, 0);
	EXPECT_NEAR(Stage.GetHeightAt(500, 10), 10, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(1000, 10), 35, 0.01);
}

TEST(ABallRestsOnASlopedLandscape)
{
	FStage Stage;
	Stage.PlaceLandscape({1000, 2000, 300});
	auto* Ball = Stage.PlaceBody<UDetentSphereComponent>("Ball", {1230, 2470, 550});
	Ball->LockedAxes = DETENT_AXIS_LOCKS_LINEAR_X | DETENT_AXIS_LOCKS_LINEAR_Y | DETENT_AXIS_LOCKS_ANGULAR;
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(1000 - 650, 2000 + 1320), 300 - 162.5 + 165, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(1000 - 710, 2100), Nothing, 0);
	Stage.Run(120);
	EXPECT_NEAR(Stage.GetLocation(Ball).Z, 300 + 57.5 + 58.75 + 50 * std::sqrt(1 + 0.25 * 0.25 + 0.125 * 0.125), 0.2);
}

TEST(ALandscapeKeepsItsDiagonalsAndItsHoles)
{
	FStage Stage;
	ULandscapeInfo& Info = *Stage.PlaceLandscape(FVector::ZeroVector)->StandInInfo;
	Info.StandInHeight = [](int32 X, int32 Y) { return static_cast<uint16>(X == 1 && Y == 1 ? 32768 + 128 : 32768); };
	Info.StandInHiddenVertices.Add({3, 2});
	Info.XYtoComponentMap.Remove({-1, 1});
	Stage.Play();
	// A landscape splits each quad from its lowest X and Y to its highest.
	EXPECT_NEAR(Stage.GetHeightAt(50, 50), 50, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(150, 50), 0, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(350, 240), Nothing, 0);
	EXPECT_NEAR(Stage.GetHeightAt(350, 340), 0, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(-50, 740), Nothing, 0);
	EXPECT_NEAR(Stage.GetHeightAt(-50, 640), 0, 0.01);
}

TEST(ALandscapeKeepsItsHeightsAtItsEdgesAndStaysSaved)
{
	FStage Stage;
	ULandscapeInfo& Info = *Stage.PlaceLandscape(FVector::ZeroVector)->StandInInfo;
	Info.XYtoComponentMap.Remove({-1, 1});
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(240, 1390), 60 + 173.75, 0.01);
	EXPECT_NEAR(Stage.GetHeightAt(-440, 690), -110 + 86.25, 0.01);
	EXPECT(!Info.bStandInIsDirty);
}

TEST(ALandscapeProxyPlacesTheWholeLandscape)
{
	FStage Stage;
	Stage.PlaceLandscape({-700, 700, 0})->LandscapeSectionOffset = {-7, 7};
	Stage.Play();
	EXPECT_NEAR(Stage.GetHeightAt(240, 320), 60 + 40, 0.01);
}

TEST(ALandscapeThatIsPartlyLoadedIsNeverBakedInSilence)
{
	FStage Stage;
	ALandscapeProxy* Landscape = Stage.PlaceLandscape(FVector::ZeroVector);
	Landscape->FindComponentByClass<UDetentLandscapeColliderComponent>()->Stride = 2;
	Landscape->StandInInfo->StandInUnloadedReach = {700, 0, 0};
	Stage.ExpectRefusal("Hills.Collider: its landscape is not all loaded");
	Landscape->StandInInfo->StandInUnloadedReach = FVector::ZeroVector;
	EXPECT(Stage.Level->Bake());

	Landscape->StandInInfo->XYtoComponentMap.Reset();
	Stage.Play();
	EXPECT_LOGGED("keeps the heights from when it last was");
	EXPECT_NEAR(Stage.GetHeightAt(640, 1320), 160 + 165, 0.01);
}

TEST(AOneWayPlatformHoldsFromAbove)
{
	FStage Stage;
	auto* Platform = Stage.Place<UDetentBoxComponent>("Platform", {0, 0, 200});
	Platform->BoxExtent = DetentFixedVector(300, 200, 5);
	Platform->bOneWay = true;
	auto* Ball = Stage.PlaceBody<UDetentSphereComponent>("Ball", {250, 0, 0});
	Ball->InitialLinearVelocity = DetentFixedVector(0, 0, 900);
	Stage.Play();
	Stage.Run(180);
	EXPECT_NEAR(Stage.GetLocation(Ball), FVector(250, 0, 255), 0.2);
}

TEST(AConveyorRunsTheSameWayOnTurnedShapes)
{
	FStage Stage;
	auto* Belt = NewObject<UDetentMaterialAsset>();
	Belt->SurfaceVelocity = DetentFixedVector(30, 10, 0);
	Stage.Place<UDetentBoxComponent>("Flat")->Material = Belt;
	Stage.Place<UDetentCylinderComponent>("Round", {0, 500, 0})->Material = Belt;
	const auto* First = Stage.PlaceBody("First", {0, 0, 100});
	const auto* Second = Stage.PlaceBody("Second", {0, 500, 100});
	Stage.Play();
	Stage.Run(20);
	EXPECT_NEAR(Stage.GetVelocity(First), FVector(30, 10, 0), 0.5);
	EXPECT_NEAR(Stage.GetVelocity(Second), FVector(30, 10, 0), 0.5);
}

TEST(MaterialsTheirPairsAndSlotsSetTheFriction)
{
	FStage Stage;
	auto* Ice = NewObject<UDetentMaterialAsset>();
	Ice->Surface.Friction = DetentFixed(1, 10);
	Ice->FrictionCombineMode = EDetentCombineRule::Min;
	auto* Spikes = NewObject<UDetentMaterialAsset>();
	FDetentSurfacePair& Pair = Spikes->Pairs.AddDefaulted_GetRef();
	Pair.Other = Ice;
	Pair.Values.Friction = DetentFixed(3, 10);
	// The triangle of slot 1 is where X is over Y.
	auto* Rink = Stage.Place<UDetentMeshColliderComponent>("Rink");
	Rink->StaticMesh = MakeFloorMesh();
	Rink->Collision = EDetentMeshCollision::Complex;
	Rink->SlotMaterials = {nullptr, Ice};
	Rink->SetRelativeScale3D(FVector(30));
	TArray<UDetentBodyComponent*> Sleds;
	for (const double Y : {1000, -1000, -2000})
	{
		Sleds.Add(Stage.PlaceBody("Sled", {0, Y, 50}));
		Sleds.Last()->InitialLinearVelocity = DetentFixedVector(500, 0, 0);
	}
	Sleds[2]->GetOwner()->FindComponentByClass<UDetentBoxComponent>()->Material = Spikes;
	Stage.Play();
	Stage.Run(30);
	EXPECT_NEAR(Stage.GetVelocity(Sleds[0]).X, 500 - 0.6 * 490, 5);
	EXPECT_NEAR(Stage.GetVelocity(Sleds[1]).X, 500 - 0.1 * 490, 5);
	EXPECT_NEAR(Stage.GetVelocity(Sleds[2]).X, 500 - 0.3 * 490, 5);
}

TEST(FiltersTriggersAndIgnoredBodiesLetThingsThrough)
{
	FStage Stage;
	auto* Ground = Stage.Place<UDetentBodyComponent>("Ground");
	Ground->BodyType = EDetentBodyType::Static;
	FStage::Attach<UDetentPlaneComponent>(Ground, "Shape")->Filter.Layers = 1 << 31;
	TArray<UDetentBodyComponent*> Boxes;
	for (const double X : {0, 200, 400, 600})
	{
		Boxes.Add(Stage.PlaceBody("Box", {X, 0, 50}));
	}
	Boxes[1]->GetOwner()->FindComponentByClass<UDetentBoxComponent>()->Filter.Mask = MAX_int32;
	Boxes[2]->GetOwner()->FindComponentByClass<UDetentBoxComponent>()->bIsTrigger = true;
	Boxes[3]->IgnoredBodies.AddDefaulted_GetRef().Actor = Ground->GetOwner();
	Stage.Play();
	Stage.Run(30);
	for (const UDetentBodyComponent* Box : Boxes)
	{
		EXPECT_NEAR(Stage.GetVelocity(Box).Z, Box == Boxes[0] ? 0 : -490, 0.1);
	}
}
} // namespace Authoring
