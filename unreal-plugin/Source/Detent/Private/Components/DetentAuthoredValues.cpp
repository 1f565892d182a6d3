#include "DetentAuthoredValues.h"

#if WITH_EDITOR

#include "Components/SceneComponent.h"
#include "PhysicsEngine/AggregateGeom.h"

namespace DetentBaking
{
FPlacement ToPlacement(const FTransform& Transform)
{
	const FQuat Turn = Transform.GetRotation();
	DetentQuat Rotation = {FromAuthored(Turn.X), FromAuthored(Turn.Y), FromAuthored(Turn.Z), FromAuthored(Turn.W)};
	detent_quat_normalize(&Rotation, &Rotation);
	return {FromVector(Transform.GetLocation()), Rotation, FromVector(Transform.GetScale3D())};
}

FPlacement ToPlacement(const FVector& Location, const FRotator& Rotation, const FVector& Scale)
{
	return {FromVector(Location),
		FromRotator(FromAuthored(Rotation.Pitch), FromAuthored(Rotation.Yaw), FromAuthored(Rotation.Roll)),
		FromVector(Scale)};
}

FPlacement GetPlacement(const USceneComponent& Component)
{
	const FPlacement Own =
		ToPlacement(Component.GetRelativeLocation(), Component.GetRelativeRotation(), Component.GetRelativeScale3D());
	const USceneComponent* Parent = Component.GetAttachParent();
	if (Parent == nullptr)
	{
		return Own;
	}
	FPlacement Frame = GetPlacement(*Parent);
	if (const FName Socket = Component.GetAttachSocketName(); !Socket.IsNone())
	{
		Frame = Frame.Place(ToPlacement(Parent->GetSocketTransform(Socket, RTS_Component)));
	}
	const FPlacement Placed = Frame.Place(Own);
	return {Component.IsUsingAbsoluteLocation() ? Own.Position : Placed.Position,
		Component.IsUsingAbsoluteRotation() ? Own.Rotation : Placed.Rotation,
		Component.IsUsingAbsoluteScale() ? Own.Scale : Placed.Scale};
}

int32 AddSimpleShapes(const FKAggregateGeom& Geometry, const FShapeMaker& Maker, std::vector<FBakedShape>& Shapes)
{
	const size_t CountBefore = Shapes.size();
	for (const FKSphylElem& Sphyl : Geometry.SphylElems)
	{
		Shapes.push_back(Maker.At(ToPlacement(Sphyl.Center, Sphyl.Rotation))
							 .Sphyl(FromAuthored(Sphyl.Radius), FromAuthored(Sphyl.Length)));
	}
	for (const FKBoxElem& Box : Geometry.BoxElems)
	{
		const DetentVec3 Size = {FromAuthored(Box.X), FromAuthored(Box.Y), FromAuthored(Box.Z)};
		Shapes.push_back(Maker.At(ToPlacement(Box.Center, Box.Rotation)).Box(Multiply(Size, {Half, Half, Half})));
	}
	for (const FKSphereElem& Sphere : Geometry.SphereElems)
	{
		Shapes.push_back(Maker.At({FromVector(Sphere.Center)}).Sphere(FromAuthored(Sphere.Radius)));
	}
	for (const FKConvexElem& Convex : Geometry.ConvexElems)
	{
		// Its own transform comes before the component's scale, which can then shear it.
		const FPlacement Frame = ToPlacement(Convex.GetTransform());
		std::vector<DetentVec3> Points;
		for (const FVector& Vertex : Convex.VertexData)
		{
			Points.push_back(Frame.TransformPoint(FromVector(Vertex)));
		}
		Shapes.push_back(Maker.Hull(Points));
	}
	return Geometry.GetElementCount() - static_cast<int32>(Shapes.size() - CountBefore);
}
} // namespace DetentBaking

#endif
