#include "Components/DetentFieldComponents.h"

#include "DetentBakeContext.h"
#include "DetentPartCall.h"

using DetentUnitScale::EQuantity;

FDetentField UDetentFieldComponent::GetFieldHandle() const
{
	return FDetentField(DetentRead<DetentField>(TEXT("Get Field Handle"), this).Handle);
}

bool UDetentFieldComponent::SetFieldEnabled(bool bEnabled)
{
	auto Field = DetentChange<DetentField>(TEXT("Set Field Enabled"), this);
	DetentFieldDef Def = Field.Get(detent_field_get_def);
	Def.enabled = bEnabled ? 1 : 0;
	return Field.Run(detent_field_set_def, &Def);
}

bool UDetentFieldComponent::SetFieldLocation(const FDetentVec3& Location)
{
	auto Field = DetentChange<DetentField>(TEXT("Set Field Location"), this);
	DetentFieldDef Def = Field.Get(detent_field_get_def);
	Def.position = Field.ToSimulation(Location, EQuantity::Length);
	return Field.Run(detent_field_set_def, &Def);
}

#if WITH_EDITOR
using DetentBaking::FJsonFields;

namespace DetentBaking
{
/** Every field is stood upright, since a vortex, a fluid's surface and a cylinder all go by its Y. */
static DetentVec3 OnFieldAxes(const FDetentVec3& Vector)
{
	return ToTurnedAxes(ETurn::Upright, Vector.ToNative());
}

static const char* SpellFieldMode(EDetentFieldMode Mode)
{
	return Spell(Mode, {"acceleration", "force"});
}

static EQuantity GetStrengthQuantity(EDetentFieldMode Mode)
{
	return Mode == EDetentFieldMode::Force ? EQuantity::Force : EQuantity::Length;
}

static FJsonFields DescribeRegion(const UDetentFieldComponent& Field, const FShapeMaker& Maker)
{
	switch (Field.Region)
	{
	case EDetentFieldRegion::Sphere:
		return Maker.Sphere(Field.RegionRadius.ToNative()).Fields;
	case EDetentFieldRegion::Box:
		return Maker.Box(Field.RegionExtent.ToNative()).Fields;
	case EDetentFieldRegion::Cylinder:
		return Maker.Cylinder(Field.RegionRadius.ToNative(), Field.RegionHalfHeight.ToNative()).Fields;
	default:
		return FJsonFields().Text("type", "everywhere");
	}
}
} // namespace DetentBaking

void UDetentFieldComponent::Describe(FDetentBakeContext& Context)
{
	using namespace DetentBaking;
	auto Part = Context.Start<FFieldPart>(*this);
	DescribeField(Part.Fields);
	Part.Fields.Set("region", DescribeRegion(*this, FShapeMaker(Part.Placement, true)).ToJson())
		.Layers("mask", ToMask(Mask))
		.Flag("enabled", bStartEnabled);
	Part.Placement = Part.Placement.Unmirrored().Turned(GetRotation(ETurn::Upright));
	for (const FDetentBodyReference& Body : OnlyBodies)
	{
		Part.Bodies.push_back(Context.Resolve(*this, Body));
	}
	Context.Parts.Fields.push_back(MoveTemp(Part));
}

void UDetentDirectionalFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Fields.Text("type", "directional")
		.Vector("vector", DetentBaking::OnFieldAxes(Vector), DetentBaking::GetStrengthQuantity(Mode))
		.Text("mode", DetentBaking::SpellFieldMode(Mode));
}

void UDetentRadialFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Fields.Number("strength", Strength.ToNative(), DetentBaking::GetStrengthQuantity(Mode))
		.Text("mode", DetentBaking::SpellFieldMode(Mode))
		.Text("falloff", DetentBaking::Spell(Falloff, {"constant", "linear", "inverse_square"}))
		.Number("radius", Radius.ToNative(), EQuantity::Length)
		.Number("core_radius", CoreRadius.ToNative(), EQuantity::Length);
}

void UDetentPointFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Super::DescribeField(Fields.Text("type", "point"));
}

void UDetentExplosionFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Super::DescribeField(Fields.Text("type", "explosion"));
}

void UDetentVortexFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Super::DescribeField(Fields.Text("type", "vortex"));
	const EQuantity Quantity = DetentBaking::GetStrengthQuantity(Mode);
	Fields.Number("pull", Pull.ToNative(), Quantity).Number("lift", Lift.ToNative(), Quantity);
}

void UDetentDragFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Fields.Text("type", "drag")
		.Number("linear_drag", LinearDrag.ToNative())
		.Number("quadratic_drag", QuadraticDrag.ToNative(), EQuantity::PerLength)
		.Number("angular_drag", AngularDrag.ToNative())
		.Text("mode", DetentBaking::SpellFieldMode(Mode));
}

void UDetentWindFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Fields.Text("type", "wind")
		.Vector("velocity", DetentBaking::OnFieldAxes(Velocity), EQuantity::Length)
		.Number("density", Density.ToNative(), EQuantity::Density)
		.Number("drag_coefficient", DragCoefficient.ToNative())
		.Number("gust", Gust.ToNative())
		.Number("gust_frequency", GustFrequency.ToNative());
}

void UDetentBuoyancyFieldComponent::DescribeField(FJsonFields& Fields) const
{
	using namespace DetentBaking;
	const DetentFix128 Stretch = Absolute(GetPlacement(*this).Scale).z;
	Fields.Text("type", "buoyancy")
		.Number("surface_height", Multiply(SurfaceHeight.ToNative(), Stretch), EQuantity::Length)
		.Number("density", Density.ToNative(), EQuantity::Density)
		.Number("linear_drag", LinearDrag.ToNative())
		.Number("angular_drag", AngularDrag.ToNative())
		.Vector("velocity", OnFieldAxes(Velocity), EQuantity::Length);
}

void UDetentMagnetFieldComponent::DescribeField(FJsonFields& Fields) const
{
	Fields.Text("type", "magnetic_dipole")
		.Vector("moment", DetentBaking::OnFieldAxes(Moment))
		.Number("core_radius", CoreRadius.ToNative(), EQuantity::Length)
		.Vector("body_moment", BodyMoment.ToNative())
		.Number("susceptibility", Susceptibility.ToNative());
}
#endif
