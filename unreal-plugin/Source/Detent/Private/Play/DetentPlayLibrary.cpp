#include "Play/DetentPlayLibrary.h"

#include "Blueprint/DetentNodeCall.h"
#include "Blueprint/DetentUnits.h"
#include "Components/DetentPrefabAsset.h"
#include "GameFramework/Actor.h"
#include "Play/DetentSubsystem.h"

namespace DetentPlayLibrary
{
static FDetentVec3 Turn(const TCHAR* Node, const DetentVec3& Vector, FDetentFix128 Pitch, FDetentFix128 Yaw)
{
	FDetentNodeCall Call(Node);
	DetentVec3 Turned{};
	if (Call.IsSound())
	{
		const DetentQuat Rotation = DetentUnits::MakeRotation({}, Pitch, Yaw).ToNative();
		Call.Accept(detent_quat_rotate(&Rotation, &Vector, &Turned));
	}
	return FDetentVec3(Turned);
}
} // namespace DetentPlayLibrary

int64 UDetentPlayLibrary::Spawn(const UObject* WorldContextObject, const UDetentPrefabAsset* Prefab,
	const FDetentVec3& Location, const FDetentQuat& Rotation, int64 Cause)
{
	FDetentNodeCall Call(TEXT("Spawn (Detent)"), WorldContextObject);
	const DetentWorld World = Call.GetWorldToChange({});
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(WorldContextObject);
	const DetentPrefab Native = Subsystem != nullptr ? Subsystem->FindNativePrefab(Prefab) : DetentPrefab{};
	if (Native.bits == 0)
	{
		Call.Refuse(GetNameSafe(Prefab) + TEXT(" is not among the Prefabs of the level's Detent Level Actor"));
	}
	DetentPose Pose{{}, Rotation.ToNative()};
	uint64_t Instance = 0;
	if (Call.IsSound() &&
		Call.Accept(DetentUnitScale::ToSimulation(DetentUnits::EQuantity::Length, Location.ToNative(), &Pose.position)))
	{
		Call.Accept(detent_world_spawn(World, Native, &Pose, static_cast<uint64_t>(Cause), &Instance));
	}
	return static_cast<int64>(Instance);
}

bool UDetentPlayLibrary::Despawn(const UObject* WorldContextObject, int64 Key)
{
	FDetentNodeCall Call(TEXT("Despawn (Detent)"), WorldContextObject);
	const DetentWorld World = Call.GetWorldToChange({});
	DetentBool bWasThere = 0;
	return Call.IsSound() && Call.Accept(detent_world_despawn(World, static_cast<uint64_t>(Key), &bWasThere)) &&
		bWasThere != 0;
}

int64 UDetentPlayLibrary::GetPartKey(const UObject* WorldContextObject, int64 Instance, FName ComponentName)
{
	FDetentNodeCall Call(TEXT("Get Part Key (Detent)"), WorldContextObject);
	const UDetentPrefabAsset* Prefab = GetPrefabOfKey(WorldContextObject, Instance);
	if (Prefab == nullptr)
	{
		Call.Refuse(FString::Printf(TEXT("%lld is not an instance of one of the level's prefabs"), Instance));
		return 0;
	}
	const uint64_t Key = UDetentSubsystem::Find(WorldContextObject)
							 ->GetContent()
							 .GetKey(static_cast<uint64_t>(Instance),
								 static_cast<uint64_t>(UDetentPrefabAsset::GetPartId(ComponentName)));
	if (Key == 0)
	{
		Call.Refuse(FString::Printf(
			TEXT("%s has no Detent component named %s"), *Prefab->GetName(), *ComponentName.ToString()));
	}
	return static_cast<int64>(Key);
}

UDetentPrefabAsset* UDetentPlayLibrary::GetPrefabOfKey(const UObject* WorldContextObject, int64 Key)
{
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(WorldContextObject);
	return Subsystem != nullptr ? Subsystem->FindPrefab(Key) : nullptr;
}

UDetentComponent* UDetentPlayLibrary::FindComponent(const UObject* WorldContextObject, int64 Key)
{
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(WorldContextObject);
	return Subsystem != nullptr ? Subsystem->GetViews().FindComponent(Key) : nullptr;
}

AActor* UDetentPlayLibrary::FindView(const UObject* WorldContextObject, int64 Instance)
{
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(WorldContextObject);
	return Subsystem != nullptr ? Subsystem->GetViews().FindActor(Instance) : nullptr;
}

int64 UDetentPlayLibrary::GetInstanceOfView(const AActor* View)
{
	const UDetentSubsystem* Subsystem = UDetentSubsystem::Find(View);
	return Subsystem != nullptr ? Subsystem->GetViews().FindInstance(View) : 0;
}

FDetentVec3 UDetentPlayLibrary::GetMoveDirection(const FDetentStandardInput& Input)
{
	const DetentVec3 Stick{Input.MoveY.ToNative(), Input.MoveX.ToNative(), {}};
	return DetentPlayLibrary::Turn(TEXT("Get Move Direction (Detent)"), Stick, {}, Input.Yaw);
}

FDetentVec3 UDetentPlayLibrary::GetAimDirection(const FDetentStandardInput& Input)
{
	return DetentPlayLibrary::Turn(TEXT("Get Aim Direction (Detent)"), {{1, 0}, {}, {}}, Input.Pitch, Input.Yaw);
}

bool UDetentPlayLibrary::IsButtonDown(const FDetentStandardInput& Input, int32 Button)
{
	constexpr int32 ButtonCount = 16;
	if (Button < 0 || Button >= ButtonCount)
	{
		FDetentNodeCall(TEXT("Is Button Down (Detent)"))
			.Refuse(FString::Printf(TEXT("Button must be from 0 to 15, but is %d"), Button));
		return false;
	}
	return (static_cast<uint64>(Input.Buttons) >> static_cast<uint32>(Button) & 1U) != 0;
}
