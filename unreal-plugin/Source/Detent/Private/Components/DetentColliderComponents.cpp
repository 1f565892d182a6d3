#include "Components/DetentColliderComponents.h"

#include "Components/DetentMaterialAsset.h"
#include "DetentBakeContext.h"
#include "DetentPartCall.h"

FDetentCollider UDetentColliderComponent::GetColliderHandle() const
{
	return FDetentCollider(DetentRead<DetentCollider>(TEXT("Get Collider Handle"), this).Handle);
}

FDetentBody UDetentColliderComponent::GetBodyHandle() const
{
	return FDetentBody(DetentRead<DetentCollider>(TEXT("Get Body Handle"), this).Get(detent_collider_get_body));
}

#if WITH_EDITOR
using DetentBaking::FBakedShape;
using DetentBaking::FShapeMaker;

void UDetentColliderComponent::Describe(FDetentBakeContext& Context)
{
	auto Part = Context.Start<DetentBaking::FColliderPart>(*this);
	Part.Body = Context.GetBodyAbove(*this);
	Part.Surface = Context.AddSurface(Material);
	if (Material == nullptr)
	{
		Part.Fields.Number("friction", Friction.ToNative()).Number("restitution", Restitution.ToNative());
	}
	Part.Fields
		.Number("density", (Material == nullptr ? Density : Material->Density).ToNative(),
			DetentUnitScale::EQuantity::Density)
		.Flag("sensor", bIsTrigger)
		.Flag("one_way", bOneWay)
		.Flag("persist_events", bPersistEvents);
	if (bIsTrigger)
	{
		Part.Fields.Flag("ignores_static", bIgnoreStatic);
	}
	Filter.Describe(Part.Fields);
	AddShapes(Context, Part);
	Context.Parts.Colliders.push_back(MoveTemp(Part));
}

void UDetentColliderComponent::AddShapes(FDetentBakeContext& /*Context*/, DetentBaking::FColliderPart& Part)
{
	Part.Shapes.push_back(MakeShape(FShapeMaker(Part.Placement, bOneWay)));
}

FBakedShape UDetentColliderComponent::MakeShape(const FShapeMaker& /*Maker*/) const
{
	// A shape without a type fails the bake, and the error names the component.
	return {};
}

FBakedShape UDetentBoxComponent::MakeShape(const FShapeMaker& Maker) const
{
	return Maker.Box(BoxExtent.ToNative());
}

FBakedShape UDetentSphereComponent::MakeShape(const FShapeMaker& Maker) const
{
	return Maker.Sphere(SphereRadius.ToNative());
}

FBakedShape UDetentCapsuleComponent::MakeShape(const FShapeMaker& Maker) const
{
	return bTapered ? Maker.TaperedCapsule(CapsuleRadius.ToNative(), TopRadius.ToNative(), CapsuleHalfHeight.ToNative())
					: Maker.Capsule(CapsuleRadius.ToNative(), CapsuleHalfHeight.ToNative());
}

FBakedShape UDetentCylinderComponent::MakeShape(const FShapeMaker& Maker) const
{
	return bTapered ? Maker.TaperedCylinder(Radius.ToNative(), TopRadius.ToNative(), HalfHeight.ToNative())
					: Maker.Cylinder(Radius.ToNative(), HalfHeight.ToNative());
}

FBakedShape UDetentConeComponent::MakeShape(const FShapeMaker& Maker) const
{
	return Maker.Cone(Radius.ToNative(), HalfHeight.ToNative());
}

FBakedShape UDetentEllipsoidComponent::MakeShape(const FShapeMaker& Maker) const
{
	return Maker.Ellipsoid(Radii.ToNative());
}

FBakedShape UDetentWedgeComponent::MakeShape(const FShapeMaker& Maker) const
{
	return Maker.Wedge(BoxExtent.ToNative());
}

FBakedShape UDetentTorusComponent::MakeShape(const FShapeMaker& Maker) const
{
	return Maker.Torus(MajorRadius.ToNative(), MinorRadius.ToNative());
}

FBakedShape UDetentPlaneComponent::MakeShape(const FShapeMaker& Maker) const
{
	return Maker.Plane();
}

FBakedShape UDetentConvexComponent::MakeShape(const FShapeMaker& Maker) const
{
	std::vector<DetentVec3> Cloud;
	for (const FDetentVec3& Point : Points)
	{
		Cloud.push_back(Point.ToNative());
	}
	return Maker.Hull(Cloud);
}
#endif
