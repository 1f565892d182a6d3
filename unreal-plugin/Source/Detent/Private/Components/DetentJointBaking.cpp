// How each joint component describes itself to a bake.

#include "Components/DetentJointComponents.h"

#if WITH_EDITOR

#include "DetentBakeContext.h"

namespace DetentBaking
{
static FJson DescribeSpring(const FDetentSpringSettings& Spring, const FDetentAxisUnits& Units)
{
	FJsonFields Fields;
	if (Spring.bUseFrequency)
	{
		return Fields.Number("frequency", Spring.Frequency.ToNative())
			.Number("damping_ratio", Spring.DampingRatio.ToNative())
			.ToJson();
	}
	return Fields.Number("stiffness", Spring.Stiffness.ToNative(), Units.Stiffness)
		.Number("damping", Spring.Damping.ToNative(), Units.Stiffness)
		.ToJson();
}

static void AddLimits(FJsonFields& Owner, const FDetentLimitSettings& Limits, const FDetentAxisUnits& Units)
{
	if (!Limits.bEnabled)
	{
		return;
	}
	FJsonFields Fields;
	Fields.Number("low", Limits.Low.ToNative(), Units.Travel).Number("high", Limits.High.ToNative(), Units.Travel);
	if (Limits.bSoft)
	{
		Fields.Set("spring", DescribeSpring(Limits.Spring, Units));
	}
	Owner.Set("limits", Fields.ToJson());
}

static void AddSwingLimits(FJsonFields& Owner, const FDetentSwingSettings& Limits)
{
	FJsonFields Fields;
	Fields.Set("angles",
		JsonList({JsonNumber(Limits.Swing2Limit.ToNative(), EQuantity::Angle),
			JsonNumber(Limits.Swing1Limit.ToNative(), EQuantity::Angle)}));
	if (Limits.bSoft)
	{
		Fields.Set("spring", DescribeSpring(Limits.Spring, DetentAngularUnits));
	}
	// Without a word, a cone-twist joint would get a cone of its own.
	Owner.Set("swing_limits", Limits.bEnabled ? Fields.ToJson() : FJson{"null"});
}

static const char* SpellMotorMode(EDetentMotorMode Mode)
{
	return Spell(Mode, {"off", "force", "velocity", "position"});
}

static void AddMotor(FJsonFields& Owner, const FDetentMotorSettings& Motor, const FDetentAxisUnits& Units)
{
	if (Motor.Mode == EDetentMotorMode::Off)
	{
		return;
	}
	FJsonFields Fields;
	Fields.Text("mode", SpellMotorMode(Motor.Mode))
		.Number("force", Motor.Force.ToNative(), Units.Effort)
		.Number("velocity", Motor.Velocity.ToNative(), Units.Travel)
		.Number("position", Motor.Position.ToNative(), Units.Travel)
		.Set("spring", DescribeSpring(Motor.Spring, Units));
	if (Motor.bLimitForce)
	{
		Fields.Number("max_force", Motor.MaxForce.ToNative(), Units.Effort);
	}
	Owner.Set("motor", Fields.ToJson());
}

static void AddDrive(FJointPart& Part, const FDetentAngularDriveSettings& Settings)
{
	if (Settings.Mode == EDetentMotorMode::Off)
	{
		return;
	}
	const DetentVec3 Angles = Settings.TargetOrientation.ToNative();
	FAngularDrive Drive = {
		{}, Settings.Torque.ToNative(), Settings.Velocity.ToNative(), FromRotator(Angles.y, Angles.z, Angles.x)};
	Drive.Fields.Text("mode", SpellMotorMode(Settings.Mode))
		.Set("spring", DescribeSpring(Settings.Spring, DetentAngularUnits));
	if (Settings.bLimitTorque)
	{
		Drive.Fields.Number("max_torque", Settings.MaxTorque.ToNative(), EQuantity::Torque);
	}
	Part.Drive = Drive;
}

static FJson DescribeAxes(std::initializer_list<const FDetentAxisSettings*> Axes, const FDetentAxisUnits& Units)
{
	std::vector<FJson> Items;
	for (const FDetentAxisSettings* Axis : Axes)
	{
		FJsonFields Fields;
		AddLimits(Fields, Axis->Limits, Units);
		AddMotor(Fields, Axis->Motor, Units);
		Items.push_back(Axis->bLocked ? JsonText("locked") : Fields.ToJson());
	}
	return JsonList(Items);
}

static void AddPull(FJsonFields& Fields, const FDetentSpringSettings& Spring, bool bLimitForce, FDetentFix128 MaxForce)
{
	Fields.Set("spring", DescribeSpring(Spring, DetentLinearUnits));
	if (bLimitForce)
	{
		Fields.Number("max_force", MaxForce.ToNative(), EQuantity::Force);
	}
}

/** A direction on a joint component's axes, in the world. A mirror flips it, as it does the slider that it belongs to.
 */
static DetentVec3 GetSlideAxis(const FPlacement& Frame, const FDetentVec3& Axis)
{
	const auto Sign = [](DetentFix128 Scale) { return Ratio(IsNegative(Scale) ? -1 : 1); };
	return Rotate(
		Frame.Rotation, Multiply(Axis.ToNative(), {Sign(Frame.Scale.x), Sign(Frame.Scale.y), Sign(Frame.Scale.z)}));
}

/** The same for an axis of rotation, so that a mirrored door opens the mirrored way. */
static DetentVec3 GetTurnAxis(const FPlacement& Frame, const FDetentVec3& Axis)
{
	const DetentFix128 Sense = Ratio(Frame.IsMirrored() ? -1 : 1);
	return Multiply(GetSlideAxis(Frame, Axis), {Sense, Sense, Sense});
}
} // namespace DetentBaking

using DetentBaking::FJointPart;
using DetentUnitScale::EQuantity;

void UDetentJointComponent::Describe(FDetentBakeContext& Context)
{
	using namespace DetentBaking;
	auto Part = Context.Start<FJointPart>(*this);
	Part.Bodies = {ConnectedBody.IsSet() ? Context.Resolve(*this, ConnectedBody) : 0,
		Body.IsSet() ? Context.Resolve(*this, Body) : Context.GetBodyAbove(*this)};
	Part.Anchors.fill(Part.Placement.Position);
	Part.Axes.fill(Rotate(Part.Placement.Unmirrored().Rotation, AxisX));
	Part.Fields.Flag("enabled", bStartEnabled).Flag("collide_connected", !bDisableCollision);
	if (bLinearBreakable)
	{
		Part.Fields.Number("break_force", LinearBreakThreshold.ToNative(), EQuantity::Force);
	}
	if (bAngularBreakable)
	{
		Part.Fields.Number("break_torque", AngularBreakThreshold.ToNative(), EQuantity::Torque);
	}
	DescribeJoint(Part);
	Context.Parts.Joints.push_back(MoveTemp(Part));
}

void UDetentDrivenJointComponent::DescribeJoint(FJointPart& Part) const
{
	DetentBaking::AddLimits(Part.Fields, Limits, GetUnits());
	DetentBaking::AddMotor(Part.Fields, Motor, GetUnits());
}

void UDetentFixedJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "fixed");
}

void UDetentBallJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "ball");
	DetentBaking::AddDrive(Part, AngularDrive);
}

void UDetentHingeJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "hinge");
	Part.Axes.fill(DetentBaking::GetTurnAxis(Part.Placement, Axis));
	Super::DescribeJoint(Part);
}

void UDetentSliderJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "slider");
	Part.Axes.fill(DetentBaking::GetSlideAxis(Part.Placement, Axis));
	Super::DescribeJoint(Part);
}

void UDetentDistanceJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "distance");
	DescribeSpan(Part);
}

void UDetentDistanceJointComponent::DescribeSpan(FJointPart& Part) const
{
	Part.Anchors[0] = Part.Placement.TransformPoint(ConnectedAnchor.ToNative());
	if (bOverrideLength)
	{
		Part.Fields.Number("length", Length.ToNative(), EQuantity::Length);
	}
	Super::DescribeJoint(Part);
}

void UDetentSpringJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "spring");
	DetentBaking::AddPull(Part.Fields, Spring, bLimitForce, MaxForce);
	DescribeSpan(Part);
}

void UDetentConeTwistJointComponent::DescribeJoint(FJointPart& Part) const
{
	using namespace DetentBaking;
	Part.Fields.Text("type", "cone_twist");
	Part.SecondaryAxis = Rotate(Part.Placement.Unmirrored().Rotation, AxisY);
	AddSwingLimits(Part.Fields, SwingLimits);
	AddLimits(Part.Fields, TwistLimits, DetentAngularUnits);
	AddDrive(Part, AngularDrive);
}

void UDetentSixAxisJointComponent::DescribeJoint(FJointPart& Part) const
{
	using namespace DetentBaking;
	Part.Fields.Text("type", "six_axis")
		.Set("linear", DescribeAxes({&LinearX, &LinearY, &LinearZ}, DetentLinearUnits))
		.Set("angular", DescribeAxes({&AngularX, &AngularY, &AngularZ}, DetentAngularUnits));
	Part.SecondaryAxis = Rotate(Part.Placement.Unmirrored().Rotation, AxisY);
	AddSwingLimits(Part.Fields, SwingLimits);
	AddDrive(Part, AngularDrive);
}

void UDetentPulleyJointComponent::DescribeJoint(FJointPart& Part) const
{
	const auto InWorld = [&Part](const FDetentVec3& Point) { return Part.Placement.TransformPoint(Point.ToNative()); };
	Part.Anchors[0] = InWorld(ConnectedAnchor);
	Part.Fields.Text("type", "pulley")
		.Set("ground_anchors",
			DetentBaking::JsonList(
				{DetentBaking::JsonPoint(InWorld(ConnectedWheel)), DetentBaking::JsonPoint(InWorld(Wheel))}))
		.Number("ratio", Ratio.ToNative());
	if (bOverrideLength)
	{
		Part.Fields.Number("length", Length.ToNative(), EQuantity::Length);
	}
}

void UDetentGearJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "gear").Number("ratio", Ratio.ToNative());
	Part.Anchors[0] = Part.Placement.TransformPoint(ConnectedAnchor.ToNative());
	Part.Axes = {
		DetentBaking::GetTurnAxis(Part.Placement, ConnectedAxis), DetentBaking::GetTurnAxis(Part.Placement, Axis)};
}

void UDetentRackAndPinionJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "rack_and_pinion").Number("ratio", PinionRadius.ToNative(), EQuantity::Length);
	Part.Anchors[0] = Part.Placement.TransformPoint(ConnectedAnchor.ToNative());
	Part.Axes = {
		DetentBaking::GetTurnAxis(Part.Placement, ConnectedAxis), DetentBaking::GetSlideAxis(Part.Placement, Axis)};
}

void UDetentMouseJointComponent::DescribeJoint(FJointPart& Part) const
{
	Part.Fields.Text("type", "mouse");
	DetentBaking::AddPull(Part.Fields, Spring, bLimitForce, MaxForce);
	DetentBaking::AddDrive(Part, AngularDrive);
}

#endif
