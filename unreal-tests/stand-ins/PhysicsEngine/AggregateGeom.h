#pragma once

#include "CoreMinimal.h"

struct FKSphereElem
{
	FVector Center = FVector::ZeroVector;
	float Radius = 1;
};

struct FKBoxElem
{
	FVector Center = FVector::ZeroVector;
	FRotator Rotation = FRotator::ZeroRotator;
	/** Whole sizes. */
	float X = 1;
	float Y = 1;
	float Z = 1;
};

struct FKSphylElem
{
	FVector Center = FVector::ZeroVector;
	FRotator Rotation = FRotator::ZeroRotator;
	float Radius = 1;
	/** Along Z, between the centres of its caps. */
	float Length = 1;
};

struct FKTaperedCapsuleElem
{
};

struct FKConvexElem
{
	FTransform GetTransform() const { return Transform; }
	void SetTransform(const FTransform& InTransform) { Transform = InTransform; }

	TArray<FVector> VertexData;

private:
	FTransform Transform;
};

struct FKAggregateGeom
{
	int32 GetElementCount() const
	{
		return SphereElems.Num() + BoxElems.Num() + SphylElems.Num() + ConvexElems.Num() + TaperedCapsuleElems.Num();
	}

	TArray<FKSphereElem> SphereElems;
	TArray<FKBoxElem> BoxElems;
	TArray<FKSphylElem> SphylElems;
	TArray<FKConvexElem> ConvexElems;
	TArray<FKTaperedCapsuleElem> TaperedCapsuleElems;
};
