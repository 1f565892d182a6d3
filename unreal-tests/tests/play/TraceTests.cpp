#include "Play/DetentDebugDrawLibrary.h"
#include "Play/DetentTraceLibrary.h"
#include "PlayLevel.h"

TEST(TracesGiveComponentsInCentimetres)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({300, 0, 50});
	const FPlay Play(Level);
	AActor* Actor = Play.Find(Crate)->GetOwner();
	const FVector Above(300, 0, 1000);
	const FVector Below(300, 0, -1000);
	FDetentTraceResult Hit;
	EXPECT(UDetentTraceLibrary::LineTrace(Actor, Above, Below, {}, {}, Hit));
	EXPECT(Hit.Actor == Actor && Hit.Component == Actor->FindComponentByClass<UDetentBoxComponent>());
	EXPECT_EQ(Hit.BodyKey, Crate->Id);
	EXPECT_NEAR(Hit.ImpactPoint, FVector(300, 0, 100), 1e-3);
	EXPECT_NEAR(Hit.ImpactNormal, FVector::UpVector, 1e-6);
	EXPECT_NEAR(Hit.Distance, 900, 1e-3);

	EXPECT(UDetentTraceLibrary::SphereTrace(Actor, Above, Below, 25, {}, {Actor, nullptr}, Hit));
	EXPECT(Hit.Component == Play.Find(Level.Floor));
	EXPECT_NEAR(Hit.Distance, 975, 0.1);
	EXPECT(!UDetentTraceLibrary::LineTrace(Actor, Above, {300, 0, 101}, {}, {}, Hit) && Hit.Actor == nullptr);
	EXPECT(!UDetentTraceLibrary::LineTrace(Actor, Above, Above, {}, {}, Hit));

	TArray<FDetentTraceResult> Hits;
	EXPECT(UDetentTraceLibrary::MultiLineTrace(Actor, Above, Below, {}, {}, Hits));
	EXPECT(Hits.Num() == 2 && Hits[0].Actor == Actor && Hits[1].Component == Play.Find(Level.Floor));
}

TEST(OverlapsGiveComponents)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({0, 300, 50});
	const FPlay Play(Level);
	TArray<UDetentComponent*> Found;
	EXPECT(UDetentTraceLibrary::SphereOverlapComponents(Play.World, {0, 200, 50}, 60, {}, {}, Found));
	EXPECT_EQ(Found.Num(), 2);
	EXPECT(!UDetentTraceLibrary::BoxOverlapComponents(Play.World, {0, 0, 50}, {300, 10, 10}, {0, 0, 0}, {}, {}, Found));
	EXPECT(UDetentTraceLibrary::BoxOverlapComponents(Play.World, {0, 0, 50}, {300, 10, 10}, {0, 90, 0}, {}, {}, Found));
	EXPECT(Found.Num() == 1 && Found[0]->GetOwner() == Play.Find(Crate)->GetOwner());

	EXPECT(!UDetentTraceLibrary::SphereOverlapComponents(Play.World, {0, 0, 0}, -1, {}, {}, Found));
	EXPECT_LOGGED("radius");
	EXPECT(!UDetentTraceLibrary::SphereOverlapComponents(Play.World, {NAN, 0, 0}, 1, {}, {}, Found));
	EXPECT_LOGGED("not a finite number");
}

TEST(AQueryThatHasNoFixedPointFormFindsNothing)
{
	// The floor is at the origin, where a value that fell back to zero would find it.
	const FPlayLevel Level;
	const FPlay Play(Level);
	TArray<UDetentComponent*> Found;
	EXPECT(!UDetentTraceLibrary::SphereOverlapComponents(Play.World, {1e30, 0, 0}, 10, {}, {}, Found));
	EXPECT_LOGGED("Sphere Overlap Components");
	EXPECT(!UDetentTraceLibrary::BoxOverlapComponents(Play.World, {0, 0, 0}, {10, 10, 10}, {0, NAN, 0}, {}, {}, Found));
	EXPECT_LOGGED("Box Overlap Components");
	FDetentTraceResult Hit;
	EXPECT(!UDetentTraceLibrary::SphereTrace(Play.World, {1e30, 0, 100}, {1e30, 0, -100}, 10, {}, {}, Hit));
	EXPECT_LOGGED("Sphere Trace");
}

TEST(ATickTracesInFixedPointOnly)
{
	const FPlayLevel Level;
	const FPlay Play(Level);
	FDetentTraceResult Hit;
	Play.AtTick(0,
		[&]
		{
			EXPECT(!UDetentTraceLibrary::LineTrace(Play.World, {0, 0, 100}, {0, 0, -100}, {}, {}, Hit));
			FDetentHit Exact;
			const FDetentRay Ray({{{}, {}, {2, 0}}, {{}, {}, {-1, 0}}, {10, 0}});
			EXPECT(UDetentWorldNodes::CastRay(Play.World, Ray, {}, {}, Exact));
			Hit = UDetentTraceLibrary::DescribeHit(Play.World, Exact);
		});
	Play.Run(1);
	EXPECT_LOGGED("use Cast Ray");
	EXPECT(Hit.ColliderKey == Level.Floor->Id && Hit.Component == Play.Find(Level.Floor));
}

TEST(DebugDrawingShowsShapesAndContactsInCentimetres)
{
	const FPlayLevel Level;
	const UDetentBodyComponent* Crate = Level.AddCrate({300, 0, 50});
	const FPlay Play(Level);
	Play.Run(5);
	EXPECT(Harness::TakeDrawnLines().IsEmpty());

	Play.Runner->bDrawDebug = true;
	Play.Runner->DebugDrawSettings.Layers = DETENT_DEBUG_LAYERS_SHAPES;
	Play.Runner->DebugDrawSettings.Body = Play.Find(Crate)->GetBodyHandle();
	Play.Run(1);
	const TArray<Harness::FDrawnLine> Edges = Harness::TakeDrawnLines();
	EXPECT_EQ(Edges.Num(), 12);
	const int32 Color = UDetentWorldNodes::GetDebugLines(Play.World, Play.Runner->DebugDrawSettings)[0].Color;
	for (const Harness::FDrawnLine& Edge : Edges)
	{
		EXPECT_NEAR((Edge.Start - FVector(300, 0, 50)).GetAbs(), FVector(50), 0.5);
		EXPECT_NEAR(FVector::Dist(Edge.Start, Edge.End), 100, 1e-3);
		EXPECT(Edge.World == Play.World);
		EXPECT_EQ(Edge.Color.R << 24 | Edge.Color.G << 16 | Edge.Color.B << 8 | Edge.Color.A, Color);
	}

	FDetentDebugDrawSettings Contacts;
	Contacts.Layers = DETENT_DEBUG_LAYERS_CONTACTS;
	UDetentDebugDrawLibrary::DrawDebugWorld(Play.World, Contacts);
	TArray<Harness::FDrawnLine> Points = Harness::TakeDrawnLines();
	Points.RemoveAll([](const Harness::FDrawnLine& Line) { return Line.Start != Line.End; });
	EXPECT_EQ(Points.Num(), 4);
	EXPECT_NEAR((Points[0].Start - FVector(300, 0, 0)).GetAbs(), FVector(50, 50, 0), 0.5);
}
