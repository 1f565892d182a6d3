#include "Components/DetentLandscapeColliderComponent.h"

#if WITH_EDITOR

#include "DetentBakeContext.h"
#include "Engine/World.h"
#include "LandscapeEdit.h"
#include "LandscapeInfo.h"
#include "LandscapeProxy.h"

namespace DetentBaking
{
/** A landscape stores a height as 32768 + 128 times its value. */
constexpr int64 LandscapeZeroHeight = 32768;
constexpr int64 LandscapeStepsPerUnit = 128;
/** A quad is a hole where the visibility layer's weight is over two thirds. */
constexpr uint8 LandscapeHoleWeight = 170;

/** Whether the loaded proxies reach as far as all of them do. */
static bool IsAllLoaded(const ULandscapeInfo& Info)
{
	constexpr double Tolerance = 1;
	const FBox Loaded = Info.GetLoadedBounds();
	const FBox Complete = Info.GetCompleteBounds();
	const FVector Shortfall = (Complete.Max - Complete.Min) - (Loaded.Max - Loaded.Min);
	return Shortfall.X < Tolerance && Shortfall.Y < Tolerance;
}

/** Fills the heights and the holes, one row of vertices at a time. */
static void ReadLandscape(ULandscapeInfo& Info, int32 MaxX, FDetentLandscapeSamples& Samples)
{
	FLandscapeEditDataInterface Data(&Info);
	const int32 Quads = Info.ComponentSizeQuads;
	for (int32 Row = 0; Row < Samples.SizeY; ++Row)
	{
		const int32 Y = Row * Samples.Stride;
		TArray<uint16> Heights;
		TArray<uint8> Weights;
		Heights.Init(static_cast<uint16>(LandscapeZeroHeight), MaxX - Samples.MinX + 1);
		Weights.Init(0, Heights.Num());
		Data.GetHeightDataFast(Samples.MinX, Samples.MinY + Y, MaxX, Samples.MinY + Y, Heights.GetData(), 0);
		Data.GetWeightDataFast(ALandscapeProxy::VisibilityLayer, Samples.MinX, Samples.MinY + Y, MaxX, Samples.MinY + Y,
			Weights.GetData(), 0);
		for (int32 Column = 0; Column < Samples.SizeX; ++Column)
		{
			const int32 X = Column * Samples.Stride;
			Samples.Heights.Add(Heights[X]);
			if (Row + 1 < Samples.SizeY && Column + 1 < Samples.SizeX)
			{
				const FIntPoint Component(Samples.MinX / Quads + X / Quads, Samples.MinY / Quads + Y / Quads);
				const bool bIsHole = Weights[X] > LandscapeHoleWeight || !Info.XYtoComponentMap.Contains(Component);
				Samples.Holes.Add(bIsHole ? 1 : 0);
			}
		}
	}
}

static FHeightGrid ToGrid(const FDetentLandscapeSamples& Samples)
{
	FHeightGrid Grid = {Samples.SizeX, Samples.SizeY, {}, {}};
	for (const uint16 Height : Samples.Heights)
	{
		Grid.Heights.push_back(Ratio(Height - LandscapeZeroHeight, LandscapeStepsPerUnit));
	}
	if (Samples.Holes.Contains(uint8{1}))
	{
		Grid.Holes.assign(Samples.Holes.GetData(), Samples.Holes.GetData() + Samples.Holes.Num());
	}
	return Grid;
}
} // namespace DetentBaking

bool UDetentLandscapeColliderComponent::UpdateSamples(FDetentBakeContext& Context, const ALandscapeProxy& Source)
{
	const bool bHasSamples = Samples.Stride == Stride && !Samples.Heights.IsEmpty();
	if (bHasSamples && GetWorld()->IsGameWorld())
	{
		return true;
	}
	ULandscapeInfo* Info = Source.GetLandscapeInfo();
	FDetentLandscapeSamples Fresh;
	int32 MaxX = 0;
	int32 MaxY = 0;
	if (Info == nullptr || !Info->GetLandscapeExtent(Fresh.MinX, Fresh.MinY, MaxX, MaxY) ||
		!DetentBaking::IsAllLoaded(*Info))
	{
		if (bHasSamples)
		{
			Context.Warn(*this, TEXT("its landscape is not all loaded, so it keeps the heights from when it last was"));
			return true;
		}
		Context.Refuse(*this, TEXT("its landscape is not all loaded; load all of it once, and save this actor"));
		return false;
	}
	Fresh.Stride = FMath::Max(Stride, 1);
	Fresh.SizeX = (MaxX - Fresh.MinX) / Fresh.Stride + 1;
	Fresh.SizeY = (MaxY - Fresh.MinY) / Fresh.Stride + 1;
	constexpr int64 MostCells = 4194304;
	if (const int64 Cells = int64{Fresh.SizeX - 1} * (Fresh.SizeY - 1); Cells < 1 || Cells > MostCells)
	{
		Context.Refuse(*this,
			FString::Printf(TEXT("must have from 1 to %lld cells, but has %lld; change its Stride"), MostCells, Cells));
		return false;
	}
	const int32 Quads = Info->ComponentSizeQuads;
	const int32 Missing = (MaxX - Fresh.MinX) / Quads * ((MaxY - Fresh.MinY) / Quads) - Info->XYtoComponentMap.Num();
	if (Missing > 0 && GetWorld()->IsPartitionedWorld())
	{
		Context.Warn(*this,
			FString::Printf(
				TEXT("%d of its landscape's components are deleted or not loaded, and become holes"), Missing));
	}
	DetentBaking::ReadLandscape(*Info, MaxX, Fresh);
	if (!GetWorld()->IsGameWorld() && (Fresh.Heights != Samples.Heights || Fresh.Holes != Samples.Holes))
	{
		MarkPackageDirty();
	}
	Samples = MoveTemp(Fresh);
	return true;
}

void UDetentLandscapeColliderComponent::AddShapes(FDetentBakeContext& Context, DetentBaking::FColliderPart& Part)
{
	using namespace DetentBaking;
	const ALandscapeProxy* Source = Landscape != nullptr ? Landscape.Get() : Cast<ALandscapeProxy>(GetOwner());
	if (Source == nullptr)
	{
		Context.Refuse(*this, TEXT("has no landscape; set Landscape, or add the component to one"));
		return;
	}
	// The landscape shows its own shape, and an outline of a million cells would stall the viewport.
	if (Context.GetPurpose() == FDetentBakeContext::EPurpose::Outline || !UpdateSamples(Context, *Source))
	{
		return;
	}
	const FPlacement Frame = ToPlacement(Source->LandscapeActorToWorld());
	if (IsNegative(Frame.Scale.x) || IsNegative(Frame.Scale.y) || IsNegative(Frame.Scale.z))
	{
		Context.Refuse(*this, TEXT("its landscape has a negative scale"));
		return;
	}
	const DetentFix128 Spacing = Ratio(Samples.Stride);
	const FPlacement Corner = {{Ratio(Samples.MinX), Ratio(Samples.MinY), Zero}, NoRotation, {Spacing, Spacing, One}};
	Part.Body = 0;
	Part.Placement = Frame.Place(Corner);
	Part.Shapes.push_back(FShapeMaker(Part.Placement).HeightField(ToGrid(Samples)));
}

#endif
