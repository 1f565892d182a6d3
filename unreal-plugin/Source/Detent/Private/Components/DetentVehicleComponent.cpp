#include "Components/DetentVehicleComponent.h"

#include "Blueprint/DetentUnits.h"
#include "DetentBakeContext.h"
#include "DetentPartCall.h"
#include "GameFramework/Actor.h"

using DetentUnitScale::EQuantity;

FDetentVehicle UDetentVehicleComponent::GetVehicleHandle() const
{
	return FDetentVehicle(DetentRead<DetentVehicle>(TEXT("Get Vehicle Handle"), this).Handle);
}

bool UDetentVehicleComponent::SetDrivingInput(
	FDetentFix128 Throttle, FDetentFix128 Steering, FDetentFix128 Brake, FDetentFix128 Handbrake)
{
	auto Vehicle = DetentChange<DetentVehicle>(TEXT("Set Driving Input"), this);
	DetentVehicleInput Input = Vehicle.Get(detent_vehicle_get_input);
	Input.throttle = Throttle.ToNative();
	Input.steering = Steering.ToNative();
	Input.brake = Brake.ToNative();
	Input.handbrake = Handbrake.ToNative();
	return Vehicle.Run(detent_vehicle_set_input, &Input);
}

bool UDetentVehicleComponent::SetGear(int32 Gear)
{
	return DetentChange<DetentVehicle>(TEXT("Set Gear"), this).Run(detent_vehicle_set_gear, Gear);
}

int32 UDetentVehicleComponent::GetGear() const
{
	return DetentRead<DetentVehicle>(TEXT("Get Gear"), this).Get(detent_vehicle_get_gear);
}

FDetentFix128 UDetentVehicleComponent::GetForwardSpeed() const
{
	auto Vehicle = DetentRead<DetentVehicle>(TEXT("Get Forward Speed"), this);
	return Vehicle.ToUnreal(Vehicle.Get(detent_vehicle_get_state).speed, EQuantity::Length);
}

FDetentFix128 UDetentVehicleComponent::GetEngineSpeed() const
{
	auto Vehicle = DetentRead<DetentVehicle>(TEXT("Get Engine Speed"), this);
	return Vehicle.ToUnreal(Vehicle.Get(detent_vehicle_get_state).engine_speed, EQuantity::EngineSpeed);
}

void UDetentVehicleComponent::FindWheels()
{
	TArray<UDetentWheelComponent*> Found;
	GetOwner()->GetComponents(Found);
	Found.RemoveAll([this](const UDetentWheelComponent* Wheel) { return Wheel->FindVehicle() != this; });
	Found.Sort([this](const UDetentWheelComponent& A, const UDetentWheelComponent& B)
		{ return IsSpawned() ? A.GetPrefabId() < B.GetPrefabId() : A.Id < B.Id; });
	const USceneComponent* Chassis = UDetentMovingComponent::FindAbove(this);
	for (UDetentWheelComponent* Wheel : Found)
	{
		Wheels.Add(Wheel);
		WheelRotations.Add(
			(Chassis == nullptr ? this : Chassis)->GetComponentQuat().Inverse() * Wheel->GetComponentQuat());
	}
}

void UDetentVehicleComponent::UpdateView(const FDetentViewFrame& Frame)
{
	const auto Vehicle = FindHandle<DetentVehicle>(Frame.World);
	DetentBody Chassis = {};
	DetentPose ChassisPose = {};
	uint64_t ChassisKey = 0;
	if (Vehicle.bits == 0 || detent_vehicle_get_chassis(Frame.World, Vehicle, &Chassis) != DETENT_STATUS_OK ||
		detent_body_get_pose(Frame.World, Chassis, &ChassisPose) != DETENT_STATUS_OK ||
		detent_body_get_user_data(Frame.World, Chassis, &ChassisKey) != DETENT_STATUS_OK)
	{
		return;
	}
	if (Wheels.IsEmpty())
	{
		FindWheels();
	}
	// The wheels' poses are those of the last tick, so they are carried over to the smoothed chassis.
	const FTransform Simulated = DetentUnits::ToUnreal(FDetentPose(ChassisPose));
	const FTransform Drawn = Frame.FindBodyPose(static_cast<int64>(ChassisKey)).Get(Simulated);
	for (int32 Index = 0; Index < Wheels.Num(); ++Index)
	{
		DetentWheelState State = {};
		if (IsValid(Wheels[Index]) &&
			detent_vehicle_get_wheel_state(Frame.World, Vehicle, static_cast<uint32_t>(Index), &State, sizeof State) ==
				DETENT_STATUS_OK)
		{
			const FTransform Pose =
				DetentUnits::ToUnreal(FDetentPose(State.pose)).GetRelativeTransform(Simulated) * Drawn;
			Wheels[Index]->SetWorldLocationAndRotation(Pose.GetLocation(), Pose.GetRotation() * WheelRotations[Index]);
		}
	}
}

const UDetentVehicleComponent* UDetentWheelComponent::FindVehicle() const
{
	for (const USceneComponent* Above = this; Above != nullptr && Above->GetOwner() == GetOwner();
		 Above = Above->GetAttachParent())
	{
		if (const auto* Vehicle = Cast<UDetentVehicleComponent>(Above))
		{
			return Vehicle;
		}
	}
	TArray<UDetentVehicleComponent*> Vehicles;
	GetOwner()->GetComponents(Vehicles);
	return Vehicles.Num() == 1 ? Vehicles[0] : nullptr;
}

#if WITH_EDITOR
void UDetentVehicleComponent::Describe(FDetentBakeContext& Context)
{
	using namespace DetentBaking;
	auto Part = Context.Start<FVehiclePart>(*this);
	Part.Chassis = Context.GetBodyAbove(*this);
	for (const FDetentAxleSettings& Axle : Axles)
	{
		Part.Axles.push_back(FJsonFields()
								 .Number("drive", Axle.Drive.ToNative())
								 .Number("anti_roll", Axle.AntiRoll.ToNative())
								 .Number("limited_slip", Axle.LimitedSlip.ToNative()));
	}
	Part.Fields.Text("cast", Spell(WheelCast, {"ray", "sphere"}))
		.Layers("mask", ToMask(Mask))
		.Number("max_slope", MaxSlope.ToNative(), EQuantity::Angle)
		.Number("min_ground_mass", MinGroundMass.ToNative())
		.Number("ackermann", Ackermann.ToNative())
		.Number("steering_rate", SteeringRate.ToNative())
		.Number("steering_fade_speed", SteeringFadeSpeed.ToNative(), EQuantity::Length)
		.Flag("anti_lock", bAntiLock)
		.Flag("traction_control", bTractionControl)
		.Flag("stability_control", bStabilityControl)
		.Number("weight_transfer", WeightTransfer.ToNative())
		.Number("drag", Drag.ToNative(), EQuantity::PerLength)
		.Number("downforce", Downforce.ToNative(), EQuantity::PerLength);
	DescribeEngine(Part.Fields);
	Context.Parts.Vehicles.push_back(MoveTemp(Part));
}

void UDetentVehicleComponent::DescribeEngine(DetentBaking::FJsonFields& Fields) const
{
	using namespace DetentBaking;
	std::vector<FJson> Points;
	for (const FDetentEnginePoint& Point : TorqueCurve)
	{
		Points.push_back(FJsonFields()
							 .Number("speed", Point.Speed.ToNative(), EQuantity::EngineSpeed)
							 .Number("torque", Point.Torque.ToNative())
							 .ToJson());
	}
	if (!Points.empty())
	{
		Fields.Set("torque_curve", JsonList(Points));
	}
	std::vector<FJson> Ratios;
	for (const FDetentFix128& GearRatio : ForwardGearRatios)
	{
		Ratios.push_back(JsonNumber(GearRatio.ToNative()));
	}
	Fields.Number("idle_speed", IdleSpeed.ToNative(), EQuantity::EngineSpeed)
		.Number("max_engine_speed", MaxEngineSpeed.ToNative(), EQuantity::EngineSpeed)
		.Number("engine_inertia", EngineInertia.ToNative(), EQuantity::Inertia)
		.Number("engine_braking", EngineBraking.ToNative())
		.Set("gear_ratios", JsonList(Ratios))
		.Number("reverse_ratio", ReverseGearRatio.ToNative())
		.Number("final_drive", FinalRatio.ToNative())
		.Flag("automatic", bAutomatic)
		.Number("shift_up_speed", ChangeUpSpeed.ToNative(), EQuantity::EngineSpeed)
		.Number("shift_down_speed", ChangeDownSpeed.ToNative(), EQuantity::EngineSpeed)
		.Number("shift_time", GearChangeTime.ToNative());
}

void UDetentWheelComponent::Describe(FDetentBakeContext& Context)
{
	using namespace DetentBaking;
	const UDetentVehicleComponent* Vehicle = FindVehicle();
	if (Vehicle == nullptr)
	{
		Context.Refuse(*this, TEXT("has no vehicle; attach it to one in its own actor"));
		return;
	}
	auto Part = Context.Start<FWheelPart>(*this);
	Part.Vehicle = Context.GetId(Vehicle);
	Part.Axle = Axle;
	const DetentQuat Heading = GetPlacement(*Vehicle).Unmirrored().Rotation;
	Part.Placement.Position = Add(Part.Placement.Position, Rotate(Heading, {Zero, Zero, MaxRaise.ToNative()}));
	// The simulation's right is forward x up, which on Unreal's axes is -Y. So its steering is turned round.
	Part.Fields.Number("max_steer_angle", Negate(MaxSteerAngle.ToNative()), EQuantity::Angle)
		.Number("radius", Radius.ToNative(), EQuantity::Length)
		.Number("travel", Add(MaxRaise.ToNative(), MaxDrop.ToNative()), EQuantity::Length)
		.Number("stiffness", SpringRate.ToNative())
		.Number("damping", SpringDamping.ToNative())
		.Number("inertia", Inertia.ToNative(), EQuantity::Inertia)
		.Number("brake_torque", MaxBrakeTorque.ToNative())
		.Number("handbrake_torque", MaxHandbrakeTorque.ToNative())
		.Number("grip", Grip.ToNative())
		.Number("sliding_grip", SlidingGrip.ToNative())
		.Number("peak_slip", PeakSlip.ToNative())
		.Number("rolling_resistance", RollingResistance.ToNative());
	Context.Parts.Wheels.push_back(MoveTemp(Part));
}
#endif
