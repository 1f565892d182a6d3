#include "Components/DetentJointComponents.h"

#include "DetentPartCall.h"

using DetentUnitScale::EQuantity;

UDetentDistanceJointComponent::UDetentDistanceJointComponent()
{
	Limits.Low = DetentFixed(0);
	Limits.High = Length;
}

UDetentConeTwistJointComponent::UDetentConeTwistJointComponent()
{
	SwingLimits.bEnabled = true;
	TwistLimits.bEnabled = true;
}

UDetentSixAxisJointComponent::UDetentSixAxisJointComponent()
{
	// As Unreal's own constraint starts.
	LinearX.bLocked = true;
	LinearY.bLocked = true;
	LinearZ.bLocked = true;
}

UDetentPulleyJointComponent::UDetentPulleyJointComponent()
{
	bDisableCollision = false;
}

UDetentMouseJointComponent::UDetentMouseJointComponent()
{
	bDisableCollision = false;
}

FDetentJoint UDetentJointComponent::GetJointHandle() const
{
	return FDetentJoint(DetentRead<DetentJoint>(TEXT("Get Joint Handle"), this).Handle);
}

bool UDetentJointComponent::IsJointEnabled() const
{
	return DetentRead<DetentJoint>(TEXT("Is Joint Enabled"), this).Get(detent_joint_get_def).enabled != 0;
}

bool UDetentJointComponent::SetJointEnabled(bool bEnabled)
{
	auto Joint = DetentChange<DetentJoint>(TEXT("Set Joint Enabled"), this);
	DetentJointDef Def = Joint.Get(detent_joint_get_def);
	Def.enabled = bEnabled ? 1 : 0;
	return Joint.Run(detent_joint_set_def, &Def);
}

FDetentVec3 UDetentJointComponent::GetJointForce() const
{
	auto Joint = DetentRead<DetentJoint>(TEXT("Get Joint Force"), this);
	return Joint.ToUnreal(Joint.Get(detent_joint_get_state).force, EQuantity::Force);
}

FDetentVec3 UDetentJointComponent::GetJointTorque() const
{
	auto Joint = DetentRead<DetentJoint>(TEXT("Get Joint Torque"), this);
	return Joint.ToUnreal(Joint.Get(detent_joint_get_state).torque, EQuantity::Torque);
}

FDetentFix128 UDetentDrivenJointComponent::GetJointPosition() const
{
	auto Joint = DetentRead<DetentJoint>(TEXT("Get Joint Position"), this);
	return Joint.ToUnreal(Joint.Get(detent_joint_get_state).position, GetUnits().Travel);
}

FDetentFix128 UDetentDrivenJointComponent::GetJointSpeed() const
{
	auto Joint = DetentRead<DetentJoint>(TEXT("Get Joint Speed"), this);
	return Joint.ToUnreal(Joint.Get(detent_joint_get_state).speed, GetUnits().Travel);
}

bool UDetentDrivenJointComponent::SetMotorVelocity(FDetentFix128 Velocity, FDetentFix128 MaxForce)
{
	auto Joint = DetentChange<DetentJoint>(TEXT("Set Motor Velocity"), this);
	DetentMotor Native = {};
	Native.mode = DETENT_MOTOR_MODE_VELOCITY;
	Native.velocity = Joint.ToSimulation(Velocity, GetUnits().Travel);
	Native.max_force = Joint.ToSimulation(MaxForce, GetUnits().Effort);
	return Joint.Run(detent_joint_set_motor, &Native);
}

bool UDetentDrivenJointComponent::SetMotorPosition(
	FDetentFix128 Position, FDetentFix128 Frequency, FDetentFix128 MaxForce)
{
	auto Joint = DetentChange<DetentJoint>(TEXT("Set Motor Position"), this);
	DetentMotor Native = {};
	Native.mode = DETENT_MOTOR_MODE_POSITION;
	Native.position = Joint.ToSimulation(Position, GetUnits().Travel);
	Native.max_force = Joint.ToSimulation(MaxForce, GetUnits().Effort);
	return Joint.Call.IsSound() &&
		Joint.Call.Accept(detent_spring_from_frequency(Frequency.ToNative(), DetentBaking::One, &Native.spring)) &&
		Joint.Run(detent_joint_set_motor, &Native);
}

bool UDetentDrivenJointComponent::StopMotor()
{
	auto Joint = DetentChange<DetentJoint>(TEXT("Stop Motor"), this);
	DetentMotor Native = Joint.Get(detent_joint_get_motor);
	Native.mode = DETENT_MOTOR_MODE_OFF;
	return Joint.Run(detent_joint_set_motor, &Native);
}

bool UDetentDrivenJointComponent::SetLimits(FDetentFix128 Low, FDetentFix128 High)
{
	auto Joint = DetentChange<DetentJoint>(TEXT("Set Limits"), this);
	DetentJointLimits Native = {};
	Native.low = Joint.ToSimulation(Low, GetUnits().Travel);
	Native.high = Joint.ToSimulation(High, GetUnits().Travel);
	return Joint.Run(detent_joint_set_limits, &Native);
}

bool UDetentMouseJointComponent::SetTargetLocation(const FDetentVec3& Location)
{
	return DetentChange<DetentJoint>(TEXT("Set Target Location"), this)
		.SetVector(detent_joint_set_target, Location, EQuantity::Length);
}
