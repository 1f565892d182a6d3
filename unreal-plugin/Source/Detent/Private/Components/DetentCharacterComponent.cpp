#include "Components/DetentCharacterComponent.h"

#include "Blueprint/DetentUnits.h"
#include "DetentBakeContext.h"
#include "DetentPartCall.h"

using DetentUnitScale::EQuantity;

FDetentCharacter UDetentCharacterComponent::GetCharacterHandle() const
{
	return FDetentCharacter(DetentRead<DetentCharacter>(TEXT("Get Character Handle"), this).Handle);
}

bool UDetentCharacterComponent::SetMovementInput(const FDetentVec3& Movement, bool bJump, bool bCrouch)
{
	auto Character = DetentChange<DetentCharacter>(TEXT("Set Movement Input"), this);
	DetentCharacterInput Input = Character.Get(detent_character_get_input);
	Input.movement = Movement.ToNative();
	Input.jump = bJump ? 1 : 0;
	Input.crouch = bCrouch ? 1 : 0;
	return Character.Run(detent_character_set_input, &Input);
}

bool UDetentCharacterComponent::Move(const FDetentVec3& Displacement)
{
	auto Character = DetentChange<DetentCharacter>(TEXT("Move"), this);
	const DetentVec3 Native = Character.ToSimulation(Displacement, EQuantity::Length);
	DetentCharacterMove Outcome = {};
	return Character.Run(detent_character_move, &Native, &Outcome, sizeof Outcome);
}

bool UDetentCharacterComponent::Launch(const FDetentVec3& Velocity)
{
	return DetentChange<DetentCharacter>(TEXT("Launch"), this)
		.SetVector(detent_character_set_velocity, Velocity, EQuantity::Length);
}

bool UDetentCharacterComponent::Teleport(const FDetentVec3& FeetLocation)
{
	auto Character = DetentChange<DetentCharacter>(TEXT("Teleport"), this);
	DetentPose Pose = Character.Get(detent_character_get_pose);
	Pose.position = Character.ToSimulation(FeetLocation, EQuantity::Length);
	return Character.Run(detent_character_set_pose, &Pose);
}

bool UDetentCharacterComponent::SetYaw(FDetentFix128 Yaw)
{
	using namespace DetentBaking;
	auto Character = DetentChange<DetentCharacter>(TEXT("Set Yaw"), this);
	DetentPose Pose = Character.Get(detent_character_get_pose);
	if (Character.Call.IsSound())
	{
		Pose.rotation = Multiply(FromRotator(Zero, Yaw.ToNative(), Zero), GetRotation(ETurn::Upright));
	}
	return Character.Run(detent_character_set_pose, &Pose);
}

FDetentVec3 UDetentCharacterComponent::GetFeetLocation() const
{
	auto Character = DetentRead<DetentCharacter>(TEXT("Get Feet Location"), this);
	return Character.ToUnreal(Character.Get(detent_character_get_pose).position, EQuantity::Length);
}

FDetentVec3 UDetentCharacterComponent::GetCharacterVelocity() const
{
	auto Character = DetentRead<DetentCharacter>(TEXT("Get Character Velocity"), this);
	return Character.ToUnreal(Character.Get(detent_character_get_velocity), EQuantity::Length);
}

bool UDetentCharacterComponent::IsOnGround() const
{
	return DetentRead<DetentCharacter>(TEXT("Is On Ground"), this).Get(detent_character_get_state).ground_state ==
		DETENT_GROUND_STATE_GROUNDED;
}

bool UDetentCharacterComponent::IsCrouching() const
{
	return DetentRead<DetentCharacter>(TEXT("Is Crouching"), this).Get(detent_character_get_state).crouching != 0;
}

FTransform UDetentCharacterComponent::FromBodyPose(const FTransform& BodyPose) const
{
	const FQuat Upright = DetentUnits::ToUnreal(FDetentQuat(DetentBaking::GetRotation(DetentBaking::ETurn::Upright)));
	const FQuat Facing = BodyPose.GetRotation() * Upright.Inverse();
	const double Rise = DetentUnits::ToUnreal(CapsuleHalfHeight, EQuantity::Plain) * FMath::Abs(GetComponentScale().Z);
	return {Facing, BodyPose.GetLocation() + Facing.GetUpVector() * Rise};
}

#if WITH_EDITOR
void UDetentCharacterComponent::Describe(FDetentBakeContext& Context)
{
	using namespace DetentBaking;
	auto Part = Context.Start<FPart>(*this);
	const FPlacement Centre = {Part.Placement.Position, Part.Placement.Rotation, Absolute(Part.Placement.Scale)};
	const DetentFix128 Doubled = Add(Centre.Scale.z, Centre.Scale.z);
	Part.Placement = Centre.Place({{Zero, Zero, Negate(CapsuleHalfHeight.ToNative())}, GetRotation(ETurn::Upright)});
	Part.Fields
		.Number("radius", Multiply(CapsuleRadius.ToNative(), Least(Centre.Scale.x, Centre.Scale.y)), EQuantity::Length)
		.Number("height", Multiply(CapsuleHalfHeight.ToNative(), Doubled), EQuantity::Length)
		.Number("crouch_height", Multiply(CrouchedHalfHeight.ToNative(), Doubled), EQuantity::Length)
		.Text("control", Spell(Control, {"input", "manual"}))
		.Number("speed", MaxWalkSpeed.ToNative(), EQuantity::Length)
		.Number("crouch_speed", MaxWalkSpeedCrouched.ToNative(), EQuantity::Length)
		.Number("acceleration", MaxAcceleration.ToNative(), EQuantity::Length)
		.Number("step_height", MaxStepHeight.ToNative(), EQuantity::Length)
		.Number("snap_distance", SnapDistance.ToNative(), EQuantity::Length)
		.Number("max_slope", WalkableFloorAngle.ToNative(), EQuantity::Angle)
		.Number("mass", Mass.ToNative())
		.Number("max_push_force", MaxPushForce.ToNative(), EQuantity::Force)
		.Number("jump_speed", JumpZVelocity.ToNative(), EQuantity::Length)
		.Number("air_acceleration", AirAcceleration.ToNative(), EQuantity::Length)
		.Number("max_fall_speed", MaxFallSpeed.ToNative(), EQuantity::Length)
		.Number("coyote_time", CoyoteTime.ToNative())
		.Number("jump_buffer_time", JumpBufferTime.ToNative());
	if (bOverrideGravity)
	{
		Part.Fields.Number("gravity", Gravity.ToNative(), EQuantity::Length);
	}
	Filter.Describe(Part.Fields);
	Context.Parts.Characters.push_back(MoveTemp(Part));
}
#endif
