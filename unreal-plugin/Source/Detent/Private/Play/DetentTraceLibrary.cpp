#include "Play/DetentTraceLibrary.h"

#include "Blueprint/DetentContextSubsystem.h"
#include "Blueprint/DetentNodeCall.h"
#include "Blueprint/DetentUnits.h"
#include "GameFramework/Actor.h"
#include "Logic/Running/DetentLists.h"
#include "Play/DetentComponent.h"
#include "Play/DetentSubsystem.h"

namespace DetentTraces
{
using DetentUnits::EQuantity;

/** What every trace and overlap needs. Once something is refused, it finds nothing. */
class FQuery
{
public:
	FQuery(
		const TCHAR* Node, const UObject* InContext, const FDetentQueryFilter& InFilter, const TArray<AActor*>& Ignored)
		: Call(Node, InContext), Context(InContext), World(Call.GetWorldToRead({})), Filter(InFilter.ToNative())
	{
		if (Call.IsSound() && UDetentContextSubsystem::Find(Context)->MayChange())
		{
			Call.Refuse(TEXT("a tick must not depend on floats or views; use Cast Ray, Cast Shape or Overlap Shape"));
		}
		for (const AActor* Actor : Ignored)
		{
			Ignore(Actor);
		}
	}

	void UseSphere(double Radius)
	{
		const DetentFix128 Metres = ToMetres(FVector(Radius)).x;
		if (Call.IsSound())
		{
			Call.Accept(detent_shape_create_sphere(Metres, Shape.Receive()));
		}
	}

	void UseBox(const FVector& Extent)
	{
		const DetentVec3 Metres = ToMetres(Extent);
		if (Call.IsSound())
		{
			Call.Accept(detent_shape_create_box(&Metres, Shape.Receive()));
		}
	}

	bool TraceFirst(const FVector& Start, const FVector& End, FDetentTraceResult& OutHit)
	{
		const DetentRay Ray = ToRay(Start, End);
		const DetentQuat Unturned = FDetentQuat().ToNative();
		DetentHit Hit{};
		DetentBool bIsHit = 0;
		if (Call.IsSound() && Start != End)
		{
			Call.Accept(Shape.IsSet() ? detent_world_cast_shape(World, Shape, &Unturned, &Ray, &Filter, Bodies.data(),
											Bodies.size(), &Hit, sizeof(Hit), &bIsHit)
									  : detent_world_cast_ray(World, &Ray, &Filter, Bodies.data(), Bodies.size(), &Hit,
											sizeof(Hit), &bIsHit));
		}
		OutHit = bIsHit != 0 ? UDetentTraceLibrary::DescribeHit(Context, FDetentHit(Hit)) : FDetentTraceResult();
		return bIsHit != 0;
	}

	bool TraceAll(const FVector& Start, const FVector& End, TArray<FDetentTraceResult>& OutHits)
	{
		const DetentRay Ray = ToRay(Start, End);
		std::vector<DetentHit> Hits;
		if (Call.IsSound() && Start != End)
		{
			Call.Accept(
				DetentLists::Read(Hits, detent_world_cast_ray_all, World, &Ray, &Filter, Bodies.data(), Bodies.size()));
		}
		OutHits.Reset();
		for (const DetentHit& Hit : Hits)
		{
			OutHits.Add(UDetentTraceLibrary::DescribeHit(Context, FDetentHit(Hit)));
		}
		return !OutHits.IsEmpty();
	}

	bool Overlap(const FVector& Center, const FRotator& Rotation, TArray<UDetentComponent*>& OutComponents)
	{
		const DetentPose Pose{ToMetres(Center), ToRotation(Rotation)};
		std::vector<DetentOverlap> Overlaps;
		if (Call.IsSound())
		{
			Call.Accept(DetentLists::Read(Overlaps, detent_world_overlap_shape, World, Shape.Get(), &Pose, &Filter,
				Bodies.data(), Bodies.size()));
		}
		OutComponents.Reset();
		const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(Context);
		for (const DetentOverlap& Each : Overlaps)
		{
			const FDetentPartKeys Keys = FDetentPartKeys::Read(World, Each.body, Each.collider);
			if (UDetentComponent* Component =
					Subsystem != nullptr ? Subsystem->GetViews().FindComponent(Keys) : nullptr)
			{
				OutComponents.AddUnique(Component);
			}
		}
		return !OutComponents.IsEmpty();
	}

private:
	void Ignore(const AActor* Actor)
	{
		TArray<UDetentComponent*> Components;
		if (Actor != nullptr && Call.IsSound())
		{
			Actor->GetComponents(Components);
		}
		std::vector<DetentRagdollBone> Bones;
		for (const UDetentComponent* Component : Components)
		{
			if (const auto Body = Component->FindHandle<DetentBody>(World); Body.bits != 0)
			{
				Bodies.push_back(Body);
			}
			DetentLists::Read(Bones, detent_ragdoll_get_bones, World, Component->FindHandle<DetentRagdoll>(World));
			for (const DetentRagdollBone& Bone : Bones)
			{
				Bodies.push_back(Bone.body);
			}
		}
	}

	FDetentVec3 Convert(const FVector& Vector, EQuantity Quantity)
	{
		if (Vector.ContainsNaN())
		{
			Call.Refuse(TEXT("a location, a size or a rotation is not a finite number"));
		}
		return DetentUnits::FromUnreal(Call, Vector, Quantity);
	}

	DetentVec3 ToMetres(const FVector& Centimetres) { return Convert(Centimetres, EQuantity::Length).ToNative(); }

	DetentQuat ToRotation(const FRotator& Rotation)
	{
		const FDetentVec3 Angles = Convert(FVector(Rotation.Roll, Rotation.Pitch, Rotation.Yaw), EQuantity::Angle);
		return Call.IsSound() ? DetentUnits::MakeRotation(Angles.X, Angles.Y, Angles.Z).ToNative() : DetentQuat{};
	}

	DetentRay ToRay(const FVector& Start, const FVector& End)
	{
		return {ToMetres(Start), ToMetres(End - Start), ToMetres(FVector(FVector::Dist(Start, End))).x};
	}

	FDetentNodeCall Call;
	const UObject* Context;
	DetentWorld World;
	DetentQueryFilter Filter;
	/** Those to ignore. */
	std::vector<DetentBody> Bodies;
	TDetentOwned<DetentShape, detent_shape_destroy> Shape;
};
} // namespace DetentTraces

bool UDetentTraceLibrary::LineTrace(const UObject* WorldContextObject, FVector Start, FVector End,
	const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore, FDetentTraceResult& OutHit)
{
	DetentTraces::FQuery Query(TEXT("Line Trace (Detent)"), WorldContextObject, Filter, ActorsToIgnore);
	return Query.TraceFirst(Start, End, OutHit);
}

bool UDetentTraceLibrary::MultiLineTrace(const UObject* WorldContextObject, FVector Start, FVector End,
	const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore, TArray<FDetentTraceResult>& OutHits)
{
	DetentTraces::FQuery Query(TEXT("Multi Line Trace (Detent)"), WorldContextObject, Filter, ActorsToIgnore);
	return Query.TraceAll(Start, End, OutHits);
}

bool UDetentTraceLibrary::SphereTrace(const UObject* WorldContextObject, FVector Start, FVector End, double Radius,
	const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore, FDetentTraceResult& OutHit)
{
	DetentTraces::FQuery Query(TEXT("Sphere Trace (Detent)"), WorldContextObject, Filter, ActorsToIgnore);
	Query.UseSphere(Radius);
	return Query.TraceFirst(Start, End, OutHit);
}

bool UDetentTraceLibrary::SphereOverlapComponents(const UObject* WorldContextObject, FVector Center, double Radius,
	const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore, TArray<UDetentComponent*>& OutComponents)
{
	DetentTraces::FQuery Query(TEXT("Sphere Overlap Components (Detent)"), WorldContextObject, Filter, ActorsToIgnore);
	Query.UseSphere(Radius);
	return Query.Overlap(Center, FRotator::ZeroRotator, OutComponents);
}

bool UDetentTraceLibrary::BoxOverlapComponents(const UObject* WorldContextObject, FVector Center, FVector Extent,
	FRotator Rotation, const FDetentQueryFilter& Filter, const TArray<AActor*>& ActorsToIgnore,
	TArray<UDetentComponent*>& OutComponents)
{
	DetentTraces::FQuery Query(TEXT("Box Overlap Components (Detent)"), WorldContextObject, Filter, ActorsToIgnore);
	Query.UseBox(Extent);
	return Query.Overlap(Center, Rotation, OutComponents);
}

FDetentTraceResult UDetentTraceLibrary::DescribeHit(const UObject* WorldContextObject, const FDetentHit& Hit)
{
	using DetentUnits::EQuantity;
	FDetentNodeCall Call(TEXT("Describe Hit (Detent)"), WorldContextObject);
	const DetentWorld World = Call.GetWorldToRead({});
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(WorldContextObject);
	FDetentTraceResult Result;
	if (!Call.IsSound())
	{
		return Result;
	}
	const FDetentPartKeys Keys = FDetentPartKeys::Read(World, Hit.Body.ToNative(), Hit.Collider.ToNative());
	Result.Component = Subsystem != nullptr ? Subsystem->GetViews().FindComponent(Keys) : nullptr;
	Result.Actor = Result.Component != nullptr ? Result.Component->GetOwner() : nullptr;
	Result.BodyKey = static_cast<int64>(Keys.Body);
	Result.ColliderKey = static_cast<int64>(Keys.Collider);
	Result.ImpactPoint = DetentUnits::ToUnreal(Hit.Point, EQuantity::Length);
	Result.ImpactNormal = DetentUnits::ToUnreal(Hit.Normal, EQuantity::Plain);
	Result.Distance = DetentUnits::ToUnreal(Hit.Distance, EQuantity::Length);
	return Result;
}
