#include "Components/DetentBodyComponent.h"

#include "DetentBakeContext.h"
#include "DetentPartCall.h"

using DetentUnitScale::EQuantity;

namespace DetentBodyCalls
{
static bool PushAt(TDetentPartCall<DetentBody> Body,
	DetentStatus (*Function)(DetentWorld, DetentBody, const DetentVec3*, const DetentVec3*), const FDetentVec3& Push,
	const FDetentVec3& Location)
{
	const DetentVec3 NativePush = Body.ToSimulation(Push, EQuantity::Force);
	const DetentVec3 Point = Body.ToSimulation(Location, EQuantity::Length);
	return Body.Run(Function, &NativePush, &Point);
}

static bool Send(TDetentPartCall<DetentBody> Body, DetentStatus (*Function)(DetentWorld, DetentBody, const DetentPose*),
	const FDetentVec3& Location, const FDetentQuat& Rotation)
{
	const DetentPose Pose = {Body.ToSimulation(Location, EQuantity::Length), Rotation.ToNative()};
	return Body.Run(Function, &Pose);
}
} // namespace DetentBodyCalls

FDetentBody UDetentBodyComponent::GetBodyHandle() const
{
	return FDetentBody(DetentRead<DetentBody>(TEXT("Get Body Handle"), this).Handle);
}

bool UDetentBodyComponent::AddForce(const FDetentVec3& Force)
{
	return DetentChange<DetentBody>(TEXT("Add Force"), this)
		.SetVector(detent_body_apply_force, Force, EQuantity::Force);
}

bool UDetentBodyComponent::AddForceAtLocation(const FDetentVec3& Force, const FDetentVec3& Location)
{
	return DetentBodyCalls::PushAt(DetentChange<DetentBody>(TEXT("Add Force At Location"), this),
		detent_body_apply_force_at_point, Force, Location);
}

bool UDetentBodyComponent::AddTorque(const FDetentVec3& Torque)
{
	return DetentChange<DetentBody>(TEXT("Add Torque"), this)
		.SetVector(detent_body_apply_torque, Torque, EQuantity::Torque);
}

bool UDetentBodyComponent::AddImpulse(const FDetentVec3& Impulse)
{
	return DetentChange<DetentBody>(TEXT("Add Impulse"), this)
		.SetVector(detent_body_apply_impulse, Impulse, EQuantity::Force);
}

bool UDetentBodyComponent::AddImpulseAtLocation(const FDetentVec3& Impulse, const FDetentVec3& Location)
{
	return DetentBodyCalls::PushAt(DetentChange<DetentBody>(TEXT("Add Impulse At Location"), this),
		detent_body_apply_impulse_at_point, Impulse, Location);
}

bool UDetentBodyComponent::AddAngularImpulse(const FDetentVec3& Impulse)
{
	return DetentChange<DetentBody>(TEXT("Add Angular Impulse"), this)
		.SetVector(detent_body_apply_angular_impulse, Impulse, EQuantity::Torque);
}

FDetentVec3 UDetentBodyComponent::GetLinearVelocity() const
{
	auto Body = DetentRead<DetentBody>(TEXT("Get Linear Velocity"), this);
	return Body.ToUnreal(Body.Get(detent_body_get_velocity), EQuantity::Length);
}

bool UDetentBodyComponent::SetLinearVelocity(const FDetentVec3& Velocity)
{
	return DetentChange<DetentBody>(TEXT("Set Linear Velocity"), this)
		.SetVector(detent_body_set_velocity, Velocity, EQuantity::Length);
}

FDetentVec3 UDetentBodyComponent::GetAngularVelocity() const
{
	auto Body = DetentRead<DetentBody>(TEXT("Get Angular Velocity"), this);
	return Body.ToUnreal(Body.Get(detent_body_get_angular_velocity), EQuantity::Angle);
}

bool UDetentBodyComponent::SetAngularVelocity(const FDetentVec3& Velocity)
{
	return DetentChange<DetentBody>(TEXT("Set Angular Velocity"), this)
		.SetVector(detent_body_set_angular_velocity, Velocity, EQuantity::Angle);
}

FDetentVec3 UDetentBodyComponent::GetBodyLocation() const
{
	auto Body = DetentRead<DetentBody>(TEXT("Get Body Location"), this);
	return Body.ToUnreal(Body.Get(detent_body_get_pose).position, EQuantity::Length);
}

FDetentQuat UDetentBodyComponent::GetBodyRotation() const
{
	DetentPose Pose = {{}, DetentBaking::NoRotation};
	DetentRead<DetentBody>(TEXT("Get Body Rotation"), this).Run(detent_body_get_pose, &Pose);
	return FDetentQuat(Pose.rotation);
}

bool UDetentBodyComponent::Teleport(const FDetentVec3& Location, const FDetentQuat& Rotation)
{
	return DetentBodyCalls::Send(
		DetentChange<DetentBody>(TEXT("Teleport"), this), detent_body_set_pose, Location, Rotation);
}

bool UDetentBodyComponent::MoveKinematic(const FDetentVec3& Location, const FDetentQuat& Rotation)
{
	return DetentBodyCalls::Send(
		DetentChange<DetentBody>(TEXT("Move Kinematic"), this), detent_body_set_kinematic_target, Location, Rotation);
}

FDetentFix128 UDetentBodyComponent::GetMass() const
{
	return FDetentFix128(DetentRead<DetentBody>(TEXT("Get Mass"), this).Get(detent_body_get_mass_properties).mass);
}

bool UDetentBodyComponent::IsAwake() const
{
	DetentBool bIsSleeping = 1;
	DetentRead<DetentBody>(TEXT("Is Awake"), this).Run(detent_body_is_sleeping, &bIsSleeping);
	return bIsSleeping == 0;
}

bool UDetentBodyComponent::WakeUp()
{
	return DetentChange<DetentBody>(TEXT("Wake Up"), this).Run(detent_body_wake);
}

bool UDetentBodyComponent::PutToSleep()
{
	return DetentChange<DetentBody>(TEXT("Put To Sleep"), this).Run(detent_body_put_to_sleep);
}

#if WITH_EDITOR
void UDetentBodyComponent::Describe(FDetentBakeContext& Context)
{
	auto Part = Context.Start<DetentBaking::FBodyPart>(*this);
	Part.Fields.Text("type", DetentBaking::SpellBodyType(BodyType));
	if (BodyType != EDetentBodyType::Static)
	{
		Part.Fields.Vector("velocity", InitialLinearVelocity.ToNative(), EQuantity::Length)
			.Vector("angular_velocity", InitialAngularVelocity.ToNative(), EQuantity::Angle);
	}
	if (BodyType == EDetentBodyType::Dynamic)
	{
		DescribeMass(Part);
		DescribeMotion(Part.Fields);
	}
	for (const FDetentBodyReference& Other : IgnoredBodies)
	{
		if (const int64 OtherId = Context.Resolve(*this, Other); OtherId != 0)
		{
			Part.IgnoredBodies.push_back(OtherId);
		}
	}
	Context.Parts.Bodies.push_back(MoveTemp(Part));
}

void UDetentBodyComponent::DescribeMass(DetentBaking::FBodyPart& Part) const
{
	if (bOverrideMass)
	{
		Part.Fields.Number("mass", Mass.ToNative());
	}
	if (bOverrideMass && bOverrideInertia)
	{
		Part.Fields.Vector("inertia", Inertia.ToNative(), EQuantity::Inertia);
	}
	if (bOverrideCenterOfMass)
	{
		Part.Fields.Vector(
			"center_of_mass", DetentBaking::Multiply(CenterOfMass.ToNative(), Part.Placement.Scale), EQuantity::Length);
	}
}

void UDetentBodyComponent::DescribeMotion(DetentBaking::FJsonFields& Fields) const
{
	std::vector<DetentBaking::FJson> Locks;
	auto Bits = static_cast<uint32>(LockedAxes);
	for (const char* Axis : {"linear_x", "linear_y", "linear_z", "angular_x", "angular_y", "angular_z"})
	{
		if ((Bits & 1U) != 0)
		{
			Locks.push_back(DetentBaking::JsonText(Axis));
		}
		Bits >>= 1U;
	}
	Fields.Number("linear_damping", LinearDamping.ToNative())
		.Number("angular_damping", AngularDamping.ToNative())
		.Number("gravity_scale", GravityScale.ToNative())
		.Set("locks", DetentBaking::JsonList(Locks))
		.Flag("gyroscopic", bGyroscopic)
		.Flag("continuous", bUseCCD)
		.Flag("sleeping", !bStartAwake)
		.Flag("can_sleep", bCanSleep);
}
#endif
