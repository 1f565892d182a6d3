// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#include "Generated/DetentWorldNodes.h"

#include "Blueprint/DetentNodeCall.h"

FDetentWorld UDetentWorldNodes::Create(const UObject* WorldContextObject, const FDetentSettings& Settings)
{
	FDetentNodeCall Call(TEXT("Create (Detent World)"), WorldContextObject);
	Settings.CheckRanges(Call, TEXT("Settings"));
	const DetentSettings NativeSettings = Settings.ToNative();
	DetentWorld Out{};
	if (Call.IsSound() && Call.Accept(detent_world_create(&NativeSettings, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_world_destroy({Bits}); });
		return FDetentWorld(Out);
	}
	return FDetentWorld();
}

bool UDetentWorldNodes::Destroy(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Destroy (Detent World)"), WorldContextObject);
	Call.Disown(World.Bits);
	return Call.IsSound() && Call.Accept(detent_world_destroy(World.ToNative()));
}

bool UDetentWorldNodes::IsValid(FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent World)"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_is_valid(World.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentWorldNodes::Reset(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Reset (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_world_reset(NativeWorld));
}

FDetentSettings UDetentWorldNodes::GetSettings(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Settings (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentSettings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_settings(NativeWorld, &Out, sizeof Out));
	return bSucceeded ? FDetentSettings(Out) : FDetentSettings();
}

bool UDetentWorldNodes::SetSettings(const UObject* WorldContextObject, const FDetentSettings& Settings, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Settings (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Settings.CheckRanges(Call, TEXT("Settings"));
	const DetentSettings NativeSettings = Settings.ToNative();
	return Call.IsSound() && Call.Accept(detent_world_set_settings(NativeWorld, &NativeSettings));
}

int32 UDetentWorldNodes::Step(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Step (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentWarnings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_step(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int32 UDetentWorldNodes::StepMany(const UObject* WorldContextObject, int32 Ticks, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Step Many (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Ticks, TEXT("Ticks"));
	DetentWarnings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_step_many(NativeWorld, static_cast<uint32_t>(Ticks), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int64 UDetentWorldNodes::GetTick(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Tick (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_tick(NativeWorld, &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

int32 UDetentWorldNodes::GetWarnings(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Warnings (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentWarnings Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_warnings(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

int32 UDetentWorldNodes::GetThreadCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Thread Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_thread_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

bool UDetentWorldNodes::SetThreadCount(const UObject* WorldContextObject, int32 Threads, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Thread Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Threads, TEXT("Threads"));
	return Call.IsSound() && Call.Accept(detent_world_set_thread_count(NativeWorld, static_cast<uint32_t>(Threads)));
}

EDetentLanes UDetentWorldNodes::GetLanes(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Lanes (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentLanes Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_lanes(NativeWorld, &Out));
	return bSucceeded ? DetentEnumFromNative<EDetentLanes>(Out) : EDetentLanes::Portable;
}

bool UDetentWorldNodes::SetSimd(const UObject* WorldContextObject, bool bEnabled, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Simd (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.IsSound() && Call.Accept(detent_world_set_simd(NativeWorld, static_cast<DetentBool>(bEnabled)));
}

int64 UDetentWorldNodes::GetChecksum(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Checksum (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_checksum(NativeWorld, &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

FDetentSha256 UDetentWorldNodes::GetLawId(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Law Id (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentSha256 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_law_id(NativeWorld, &Out));
	return bSucceeded ? FDetentSha256(Out) : FDetentSha256();
}

FString UDetentWorldNodes::DescribeDifferences(const UObject* WorldContextObject, FDetentWorld Other, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Describe Differences (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadText([&](char* Out, size_t Capacity, size_t* Count) {
		return detent_world_describe_differences(NativeWorld, Other.ToNative(), Out, Capacity, Count);
	});
}

FDetentRng UDetentWorldNodes::GetRng(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Rng (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentRng Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_rng(NativeWorld, &Out));
	return bSucceeded ? FDetentRng(Out) : FDetentRng();
}

bool UDetentWorldNodes::SetRng(const UObject* WorldContextObject, const FDetentRng& Rng, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Rng (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentRng NativeRng = Rng.ToNative();
	return Call.IsSound() && Call.Accept(detent_world_set_rng(NativeWorld, &NativeRng));
}

int64 UDetentWorldNodes::RandomU32(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random U32 (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_u32(NativeWorld, &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

int64 UDetentWorldNodes::RandomU64(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random U64 (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_u64(NativeWorld, &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

int64 UDetentWorldNodes::RandomBelow(const UObject* WorldContextObject, int64 Bound, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random Below (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Bound, TEXT("Bound"));
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_below(NativeWorld, static_cast<uint64_t>(Bound), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

int64 UDetentWorldNodes::RandomIntRange(const UObject* WorldContextObject, int64 Low, int64 High, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random Int Range (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	int64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_int_range(NativeWorld, Low, High, &Out));
	return bSucceeded ? Out : 0;
}

FDetentFix128 UDetentWorldNodes::RandomFix128(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random Fix128 (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_fix128(NativeWorld, &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentFix128 UDetentWorldNodes::RandomFix128Range(const UObject* WorldContextObject, FDetentFix128 Low, FDetentFix128 High, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random Fix128 Range (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_fix128_range(NativeWorld, Low.ToNative(), High.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

FDetentVec3 UDetentWorldNodes::RandomUnitVector(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random Unit Vector (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_unit_vector(NativeWorld, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentQuat UDetentWorldNodes::RandomRotation(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Random Rotation (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentQuat Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_random_rotation(NativeWorld, &Out));
	return bSucceeded ? FDetentQuat(Out) : FDetentQuat();
}

FDetentBody UDetentWorldNodes::CreateBody(const UObject* WorldContextObject, const FDetentBodyDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Body (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentBodyDef NativeDef = Def.ToNative();
	DetentBody Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_body(NativeWorld, &NativeDef, &Out));
	return bSucceeded ? FDetentBody(Out) : FDetentBody();
}

int32 UDetentWorldNodes::GetBodyCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Body Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_body_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentBody> UDetentWorldNodes::GetBodies(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Bodies (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentBody, DetentBody>(0, [&](DetentBody* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_bodies(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentBody> UDetentWorldNodes::GetMovingBodies(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Moving Bodies (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentBody, DetentBody>(0, [&](DetentBody* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_moving_bodies(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentBodyState> UDetentWorldNodes::GetBodyStates(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Body States (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	return Call.ReadList<FDetentBodyState, DetentBodyState>(Bodies.Num(), [&](DetentBodyState* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_body_states(NativeWorld, NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentPose> UDetentWorldNodes::GetBodyPoses(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Body Poses (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	return Call.ReadList<FDetentPose, DetentPose>(Bodies.Num(), [&](DetentPose* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_body_poses(NativeWorld, NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<int64> UDetentWorldNodes::GetBodyUserData(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Body User Data (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	return Call.ReadList<int64, uint64_t>(Bodies.Num(), [&](uint64_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_body_user_data(NativeWorld, NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::SetBodyStates(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const TArray<FDetentBodyState>& States, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Body States (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	const auto NativeStates = DetentArrayToNative<DetentBodyState>(States);
	return Call.IsSound() && Call.Accept(detent_world_set_body_states(NativeWorld, NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num()), NativeStates.GetData(), static_cast<size_t>(NativeStates.Num()), sizeof(DetentBodyState)));
}

bool UDetentWorldNodes::SetBodyPoses(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const TArray<FDetentPose>& Poses, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Body Poses (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	const auto NativePoses = DetentArrayToNative<DetentPose>(Poses);
	return Call.IsSound() && Call.Accept(detent_world_set_body_poses(NativeWorld, NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num()), NativePoses.GetData(), static_cast<size_t>(NativePoses.Num())));
}

bool UDetentWorldNodes::SetKinematicTargets(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const TArray<FDetentPose>& Targets, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Kinematic Targets (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	const auto NativeTargets = DetentArrayToNative<DetentPose>(Targets);
	return Call.IsSound() && Call.Accept(detent_world_set_kinematic_targets(NativeWorld, NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num()), NativeTargets.GetData(), static_cast<size_t>(NativeTargets.Num())));
}

int32 UDetentWorldNodes::GetColliderCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Collider Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_collider_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentCollider> UDetentWorldNodes::GetColliders(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Colliders (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentCollider, DetentCollider>(0, [&](DetentCollider* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_colliders(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::SetMaterial(const UObject* WorldContextObject, int32 Number, const FDetentMaterial& Material, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Material (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Number, TEXT("Number"));
	const DetentMaterial NativeMaterial = Material.ToNative();
	return Call.IsSound() && Call.Accept(detent_world_set_material(NativeWorld, static_cast<uint32_t>(Number), &NativeMaterial));
}

bool UDetentWorldNodes::HasMaterial(const UObject* WorldContextObject, int32 Number, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Has Material (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Number, TEXT("Number"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_has_material(NativeWorld, static_cast<uint32_t>(Number), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentMaterial UDetentWorldNodes::GetMaterial(const UObject* WorldContextObject, int32 Number, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Material (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Number, TEXT("Number"));
	DetentMaterial Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_material(NativeWorld, static_cast<uint32_t>(Number), &Out, sizeof Out));
	return bSucceeded ? FDetentMaterial(Out) : FDetentMaterial();
}

bool UDetentWorldNodes::RemoveMaterial(const UObject* WorldContextObject, int32 Number, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove Material (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Number, TEXT("Number"));
	return Call.IsSound() && Call.Accept(detent_world_remove_material(NativeWorld, static_cast<uint32_t>(Number)));
}

TArray<int32> UDetentWorldNodes::GetMaterials(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Materials (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<int32, uint32_t>(0, [&](uint32_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_materials(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::SetMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, const FDetentMaterialPair& Pair, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Material Pair (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(First, TEXT("First"));
	Call.CheckCount(Second, TEXT("Second"));
	const DetentMaterialPair NativePair = Pair.ToNative();
	return Call.IsSound() && Call.Accept(detent_world_set_material_pair(NativeWorld, static_cast<uint32_t>(First), static_cast<uint32_t>(Second), &NativePair));
}

bool UDetentWorldNodes::HasMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Has Material Pair (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(First, TEXT("First"));
	Call.CheckCount(Second, TEXT("Second"));
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_has_material_pair(NativeWorld, static_cast<uint32_t>(First), static_cast<uint32_t>(Second), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentMaterialPair UDetentWorldNodes::GetMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Material Pair (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(First, TEXT("First"));
	Call.CheckCount(Second, TEXT("Second"));
	DetentMaterialPair Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_material_pair(NativeWorld, static_cast<uint32_t>(First), static_cast<uint32_t>(Second), &Out, sizeof Out));
	return bSucceeded ? FDetentMaterialPair(Out) : FDetentMaterialPair();
}

bool UDetentWorldNodes::RemoveMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove Material Pair (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(First, TEXT("First"));
	Call.CheckCount(Second, TEXT("Second"));
	return Call.IsSound() && Call.Accept(detent_world_remove_material_pair(NativeWorld, static_cast<uint32_t>(First), static_cast<uint32_t>(Second)));
}

TArray<FDetentMaterialNumbers> UDetentWorldNodes::GetMaterialPairs(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Material Pairs (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentMaterialNumbers, DetentMaterialNumbers>(0, [&](DetentMaterialNumbers* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_material_pairs(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

int32 UDetentWorldNodes::GetAwakeBodyCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Awake Body Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_awake_body_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentEvent> UDetentWorldNodes::GetEvents(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Events (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentEvent, DetentEvent>(0, [&](DetentEvent* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_events(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentStepPause UDetentWorldNodes::BeginStep(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Begin Step (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentStepPause Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_begin_step(NativeWorld, &Out, sizeof Out));
	return bSucceeded ? FDetentStepPause(Out) : FDetentStepPause();
}

TArray<FDetentStepContact> UDetentWorldNodes::GetStepContacts(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Step Contacts (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentStepContact, DetentStepContact>(0, [&](DetentStepContact* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_step_contacts(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::SetStepContacts(const UObject* WorldContextObject, const TArray<FDetentStepContact>& Contacts, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Step Contacts (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckEach(Contacts, TEXT("Contacts"));
	const auto NativeContacts = DetentArrayToNative<DetentStepContact>(Contacts);
	return Call.IsSound() && Call.Accept(detent_world_set_step_contacts(NativeWorld, NativeContacts.GetData(), static_cast<size_t>(NativeContacts.Num()), sizeof(DetentStepContact)));
}

FDetentField UDetentWorldNodes::CreateField(const UObject* WorldContextObject, const FDetentFieldDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Field (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentFieldDef NativeDef = Def.ToNative();
	DetentField Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_field(NativeWorld, &NativeDef, &Out));
	return bSucceeded ? FDetentField(Out) : FDetentField();
}

FDetentField UDetentWorldNodes::CreateFieldForBodies(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const FDetentFieldDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Field For Bodies (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	const DetentFieldDef NativeDef = Def.ToNative();
	DetentField Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_field_for_bodies(NativeWorld, NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num()), &NativeDef, &Out));
	return bSucceeded ? FDetentField(Out) : FDetentField();
}

int32 UDetentWorldNodes::GetFieldCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Field Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_field_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentField> UDetentWorldNodes::GetFields(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Fields (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentField, DetentField>(0, [&](DetentField* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_fields(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentJointDef UDetentWorldNodes::GetJointDefAt(const UObject* WorldContextObject, EDetentJointType JointType, FDetentBody BodyA, FDetentBody BodyB, const FDetentVec3& Point, const FDetentVec3& Axis, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Joint Def At (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentVec3 NativePoint = Point.ToNative();
	const DetentVec3 NativeAxis = Axis.ToNative();
	DetentJointDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_joint_def_at(NativeWorld, static_cast<DetentJointType>(JointType), BodyA.ToNative(), BodyB.ToNative(), &NativePoint, &NativeAxis, &Out, sizeof Out));
	return bSucceeded ? FDetentJointDef(Out) : FDetentJointDef();
}

FDetentJoint UDetentWorldNodes::CreateJoint(const UObject* WorldContextObject, const FDetentJointDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Joint (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentJointDef NativeDef = Def.ToNative();
	DetentJoint Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_joint(NativeWorld, &NativeDef, &Out));
	return bSucceeded ? FDetentJoint(Out) : FDetentJoint();
}

int32 UDetentWorldNodes::GetJointCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Joint Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_joint_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentJoint> UDetentWorldNodes::GetJoints(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Joints (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentJoint, DetentJoint>(0, [&](DetentJoint* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_joints(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentCharacter UDetentWorldNodes::CreateCharacter(const UObject* WorldContextObject, const FDetentCharacterDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Character (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentCharacterDef NativeDef = Def.ToNative();
	DetentCharacter Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_character(NativeWorld, &NativeDef, &Out));
	return bSucceeded ? FDetentCharacter(Out) : FDetentCharacter();
}

int32 UDetentWorldNodes::GetCharacterCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Character Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_character_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentCharacter> UDetentWorldNodes::GetCharacters(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Characters (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentCharacter, DetentCharacter>(0, [&](DetentCharacter* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_characters(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentVehicle UDetentWorldNodes::CreateVehicle(const UObject* WorldContextObject, const TArray<FDetentWheelDef>& Wheels, const TArray<FDetentAxleDef>& Axles, const FDetentVehicleDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Vehicle (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeWheels = DetentArrayToNative<DetentWheelDef>(Wheels);
	Call.CheckEach(Axles, TEXT("Axles"));
	const auto NativeAxles = DetentArrayToNative<DetentAxleDef>(Axles);
	const DetentVehicleDef NativeDef = Def.ToNative();
	DetentVehicle Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_vehicle(NativeWorld, NativeWheels.GetData(), static_cast<size_t>(NativeWheels.Num()), sizeof(DetentWheelDef), NativeAxles.GetData(), static_cast<size_t>(NativeAxles.Num()), sizeof(DetentAxleDef), &NativeDef, &Out));
	return bSucceeded ? FDetentVehicle(Out) : FDetentVehicle();
}

FDetentVehicle UDetentWorldNodes::CreateCar(const UObject* WorldContextObject, FDetentBody Chassis, const FDetentVec3& Forward, const FDetentVec3& Up, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Car (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeForward = Forward.ToNative();
	const DetentVec3 NativeUp = Up.ToNative();
	DetentVehicle Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_car(NativeWorld, Chassis.ToNative(), &NativeForward, &NativeUp, &Out));
	return bSucceeded ? FDetentVehicle(Out) : FDetentVehicle();
}

int32 UDetentWorldNodes::GetVehicleCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Vehicle Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_vehicle_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentVehicle> UDetentWorldNodes::GetVehicles(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Vehicles (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentVehicle, DetentVehicle>(0, [&](DetentVehicle* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_vehicles(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentRagdoll UDetentWorldNodes::CreateRagdoll(const UObject* WorldContextObject, FDetentSkeleton Skeleton, const FDetentRagdollDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Ragdoll (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentRagdollDef NativeDef = Def.ToNative();
	DetentRagdoll Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_ragdoll(NativeWorld, Skeleton.ToNative(), &NativeDef, &Out));
	return bSucceeded ? FDetentRagdoll(Out) : FDetentRagdoll();
}

int32 UDetentWorldNodes::GetRagdollCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Ragdoll Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_ragdoll_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentRagdoll> UDetentWorldNodes::GetRagdolls(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Ragdolls (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentRagdoll, DetentRagdoll>(0, [&](DetentRagdoll* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_ragdolls(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentClip UDetentWorldNodes::CreateClip(const UObject* WorldContextObject, const TArray<FDetentKeyframe>& Keyframes, const FDetentClipDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Clip (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckEach(Keyframes, TEXT("Keyframes"));
	const auto NativeKeyframes = DetentArrayToNative<DetentKeyframe>(Keyframes);
	const DetentClipDef NativeDef = Def.ToNative();
	DetentClip Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_create_clip(NativeWorld, NativeKeyframes.GetData(), static_cast<size_t>(NativeKeyframes.Num()), sizeof(DetentKeyframe), &NativeDef, &Out));
	return bSucceeded ? FDetentClip(Out) : FDetentClip();
}

int32 UDetentWorldNodes::GetClipCount(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Clip Count (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_clip_count(NativeWorld, &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

TArray<FDetentClip> UDetentWorldNodes::GetClips(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Clips (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentClip, DetentClip>(0, [&](DetentClip* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_clips(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::CastRay(const UObject* WorldContextObject, const FDetentRay& Ray, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Cast Ray (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentRay NativeRay = Ray.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	DetentHit Out{};
	DetentBool bOutFound = 0;
	Found = FDetentHit();
	if (Call.IsSound() && Call.Accept(detent_world_cast_ray(NativeWorld, &NativeRay, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), &Out, sizeof Out, &bOutFound)))
	{
		Found = bOutFound != 0 ? FDetentHit(Out) : FDetentHit();
		return bOutFound != 0;
	}
	return false;
}

bool UDetentWorldNodes::CastRayAny(const UObject* WorldContextObject, const FDetentRay& Ray, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Cast Ray Any (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentRay NativeRay = Ray.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_cast_ray_any(NativeWorld, &NativeRay, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<FDetentHit> UDetentWorldNodes::CastRayAll(const UObject* WorldContextObject, const FDetentRay& Ray, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Cast Ray All (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentRay NativeRay = Ray.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	return Call.ReadList<FDetentHit, DetentHit>(32, [&](DetentHit* Out, size_t Capacity, size_t* Count) {
		return detent_world_cast_ray_all(NativeWorld, &NativeRay, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentHit> UDetentWorldNodes::CastRays(const UObject* WorldContextObject, const TArray<FDetentRay>& Rays, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Cast Rays (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const auto NativeRays = DetentArrayToNative<DetentRay>(Rays);
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	return Call.ReadList<FDetentHit, DetentHit>(Rays.Num(), [&](DetentHit* Out, size_t Capacity, size_t* Count) {
		return detent_world_cast_rays(NativeWorld, NativeRays.GetData(), static_cast<size_t>(NativeRays.Num()), &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::CastShape(const UObject* WorldContextObject, FDetentShape Shape, const FDetentQuat& Rotation, const FDetentRay& Path, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Cast Shape (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentQuat NativeRotation = Rotation.ToNative();
	const DetentRay NativePath = Path.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	DetentHit Out{};
	DetentBool bOutFound = 0;
	Found = FDetentHit();
	if (Call.IsSound() && Call.Accept(detent_world_cast_shape(NativeWorld, Shape.ToNative(), &NativeRotation, &NativePath, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), &Out, sizeof Out, &bOutFound)))
	{
		Found = bOutFound != 0 ? FDetentHit(Out) : FDetentHit();
		return bOutFound != 0;
	}
	return false;
}

TArray<FDetentHit> UDetentWorldNodes::CastShapeAll(const UObject* WorldContextObject, FDetentShape Shape, const FDetentQuat& Rotation, const FDetentRay& Path, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Cast Shape All (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentQuat NativeRotation = Rotation.ToNative();
	const DetentRay NativePath = Path.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	return Call.ReadList<FDetentHit, DetentHit>(32, [&](DetentHit* Out, size_t Capacity, size_t* Count) {
		return detent_world_cast_shape_all(NativeWorld, Shape.ToNative(), &NativeRotation, &NativePath, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentOverlap> UDetentWorldNodes::OverlapPoint(const UObject* WorldContextObject, const FDetentVec3& Point, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Overlap Point (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentVec3 NativePoint = Point.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	return Call.ReadList<FDetentOverlap, DetentOverlap>(32, [&](DetentOverlap* Out, size_t Capacity, size_t* Count) {
		return detent_world_overlap_point(NativeWorld, &NativePoint, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentOverlap> UDetentWorldNodes::OverlapBox(const UObject* WorldContextObject, const FDetentVec3& Min, const FDetentVec3& Max, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Overlap Box (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentVec3 NativeMin = Min.ToNative();
	const DetentVec3 NativeMax = Max.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	return Call.ReadList<FDetentOverlap, DetentOverlap>(32, [&](DetentOverlap* Out, size_t Capacity, size_t* Count) {
		return detent_world_overlap_box(NativeWorld, &NativeMin, &NativeMax, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentOverlap> UDetentWorldNodes::OverlapShape(const UObject* WorldContextObject, FDetentShape Shape, const FDetentPose& Pose, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Overlap Shape (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentPose NativePose = Pose.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	return Call.ReadList<FDetentOverlap, DetentOverlap>(32, [&](DetentOverlap* Out, size_t Capacity, size_t* Count) {
		return detent_world_overlap_shape(NativeWorld, Shape.ToNative(), &NativePose, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::GetClosestPoint(const UObject* WorldContextObject, const FDetentVec3& Point, FDetentFix128 MaxDistance, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Closest Point (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentVec3 NativePoint = Point.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	DetentHit Out{};
	DetentBool bOutFound = 0;
	Found = FDetentHit();
	if (Call.IsSound() && Call.Accept(detent_world_get_closest_point(NativeWorld, &NativePoint, MaxDistance.ToNative(), &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), &Out, sizeof Out, &bOutFound)))
	{
		Found = bOutFound != 0 ? FDetentHit(Out) : FDetentHit();
		return bOutFound != 0;
	}
	return false;
}

bool UDetentWorldNodes::GetClosestToShape(const UObject* WorldContextObject, FDetentShape Shape, const FDetentPose& Pose, FDetentFix128 MaxDistance, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Closest To Shape (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentPose NativePose = Pose.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	DetentHit Out{};
	DetentBool bOutFound = 0;
	Found = FDetentHit();
	if (Call.IsSound() && Call.Accept(detent_world_get_closest_to_shape(NativeWorld, Shape.ToNative(), &NativePose, MaxDistance.ToNative(), &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), &Out, sizeof Out, &bOutFound)))
	{
		Found = bOutFound != 0 ? FDetentHit(Out) : FDetentHit();
		return bOutFound != 0;
	}
	return false;
}

FDetentCheckpoint UDetentWorldNodes::CreateCheckpoint(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Checkpoint (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCheckpoint Out{};
	if (Call.IsSound() && Call.Accept(detent_world_create_checkpoint(NativeWorld, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_checkpoint_destroy({Bits}); });
		return FDetentCheckpoint(Out);
	}
	return FDetentCheckpoint();
}

bool UDetentWorldNodes::SaveCheckpoint(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Save Checkpoint (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.IsSound() && Call.Accept(detent_world_save_checkpoint(NativeWorld, Checkpoint.ToNative()));
}

bool UDetentWorldNodes::RestoreCheckpoint(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Restore Checkpoint (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_world_restore_checkpoint(NativeWorld, Checkpoint.ToNative()));
}

TArray<uint8> UDetentWorldNodes::SaveSnapshot(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Save Snapshot (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_save_snapshot(NativeWorld, Out, Capacity, Count);
	});
}

TArray<uint8> UDetentWorldNodes::SaveSnapshotWithAttachments(const UObject* WorldContextObject, FDetentAttachments Attachments, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Save Snapshot With Attachments (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_save_snapshot_with_attachments(NativeWorld, Attachments.ToNative(), Out, Capacity, Count);
	});
}

TArray<uint8> UDetentWorldNodes::SaveSnapshotWithoutGeometry(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Save Snapshot Without Geometry (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_save_snapshot_without_geometry(NativeWorld, Out, Capacity, Count);
	});
}

TArray<uint8> UDetentWorldNodes::SaveSnapshotWithout(const UObject* WorldContextObject, FDetentGeometryLibrary Known, FDetentAttachments Attachments, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Save Snapshot Without (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_save_snapshot_without(NativeWorld, Known.ToNative(), Attachments.ToNative(), Out, Capacity, Count);
	});
}

bool UDetentWorldNodes::LoadSnapshot(const UObject* WorldContextObject, const TArray<uint8>& Snapshot, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Load Snapshot (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_world_load_snapshot(NativeWorld, Snapshot.GetData(), static_cast<size_t>(Snapshot.Num())));
}

bool UDetentWorldNodes::LoadSnapshotWithGeometry(const UObject* WorldContextObject, const TArray<uint8>& Snapshot, FDetentGeometryLibrary Library, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Load Snapshot With Geometry (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_world_load_snapshot_with_geometry(NativeWorld, Snapshot.GetData(), static_cast<size_t>(Snapshot.Num()), Library.ToNative()));
}

TArray<uint8> UDetentWorldNodes::GetGameData(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Game Data (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_game_data(NativeWorld, Out, Capacity, Count);
	});
}

bool UDetentWorldNodes::SetGameData(const UObject* WorldContextObject, const TArray<uint8>& Bytes, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Game Data (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_world_set_game_data(NativeWorld, Bytes.GetData(), static_cast<size_t>(Bytes.Num())));
}

FDetentGeometryLibrary UDetentWorldNodes::CreateGeometryLibrary(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Geometry Library (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentGeometryLibrary Out{};
	if (Call.IsSound() && Call.Accept(detent_world_create_geometry_library(NativeWorld, &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_geometry_library_destroy({Bits}); });
		return FDetentGeometryLibrary(Out);
	}
	return FDetentGeometryLibrary();
}

FDetentBody UDetentWorldNodes::FindBody(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Body (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBody Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_body(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentBody(Out) : FDetentBody();
}

FDetentCollider UDetentWorldNodes::FindCollider(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Collider (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCollider Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_collider(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentCollider(Out) : FDetentCollider();
}

FDetentJoint UDetentWorldNodes::FindJoint(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Joint (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentJoint Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_joint(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentJoint(Out) : FDetentJoint();
}

FDetentField UDetentWorldNodes::FindField(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Field (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentField Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_field(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentField(Out) : FDetentField();
}

FDetentCharacter UDetentWorldNodes::FindCharacter(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Character (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCharacter Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_character(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentCharacter(Out) : FDetentCharacter();
}

FDetentVehicle UDetentWorldNodes::FindVehicle(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Vehicle (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVehicle Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_vehicle(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentVehicle(Out) : FDetentVehicle();
}

FDetentRagdoll UDetentWorldNodes::FindRagdoll(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Ragdoll (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentRagdoll Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_ragdoll(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentRagdoll(Out) : FDetentRagdoll();
}

FDetentClip UDetentWorldNodes::FindClip(const UObject* WorldContextObject, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Clip (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentClip Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_find_clip(NativeWorld, static_cast<uint64_t>(UserData), &Out));
	return bSucceeded ? FDetentClip(Out) : FDetentClip();
}

int64 UDetentWorldNodes::Spawn(const UObject* WorldContextObject, FDetentPrefab Prefab, const FDetentPose& Pose, int64 Cause, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Spawn (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentPose NativePose = Pose.ToNative();
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_spawn(NativeWorld, Prefab.ToNative(), &NativePose, static_cast<uint64_t>(Cause), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentWorldNodes::Despawn(const UObject* WorldContextObject, int64 Key, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Despawn (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_despawn(NativeWorld, static_cast<uint64_t>(Key), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<int64> UDetentWorldNodes::GetInstances(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Instances (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<int64, uint64_t>(0, [&](uint64_t* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_instances(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentDebugLine> UDetentWorldNodes::GetDebugLines(const UObject* WorldContextObject, const FDetentDebugDrawSettings& Settings, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Debug Lines (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Settings.CheckRanges(Call, TEXT("Settings"));
	const DetentDebugDrawSettings NativeSettings = Settings.ToNative();
	return Call.ReadList<FDetentDebugLine, DetentDebugLine>(0, [&](DetentDebugLine* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_debug_lines(NativeWorld, &NativeSettings, Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentDebugPoint> UDetentWorldNodes::GetDebugPoints(const UObject* WorldContextObject, const FDetentDebugDrawSettings& Settings, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Debug Points (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Settings.CheckRanges(Call, TEXT("Settings"));
	const DetentDebugDrawSettings NativeSettings = Settings.ToNative();
	return Call.ReadList<FDetentDebugPoint, DetentDebugPoint>(0, [&](DetentDebugPoint* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_debug_points(NativeWorld, &NativeSettings, Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentBodyLoad> UDetentWorldNodes::GetBodyLoads(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Body Loads (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentBodyLoad, DetentBodyLoad>(0, [&](DetentBodyLoad* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_body_loads(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

FDetentEnergy UDetentWorldNodes::GetEnergy(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Energy (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentEnergy Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_energy(NativeWorld, &Out, sizeof Out));
	return bSucceeded ? FDetentEnergy(Out) : FDetentEnergy();
}

FDetentCounters UDetentWorldNodes::GetCounters(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Counters (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCounters Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_counters(NativeWorld, &Out, sizeof Out));
	return bSucceeded ? FDetentCounters(Out) : FDetentCounters();
}

FDetentMemoryUsage UDetentWorldNodes::GetMemoryUsage(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Memory Usage (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentMemoryUsage Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_memory_usage(NativeWorld, &Out, sizeof Out));
	return bSucceeded ? FDetentMemoryUsage(Out) : FDetentMemoryUsage();
}

bool UDetentWorldNodes::IsProfiling(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Profiling (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_is_profiling(NativeWorld, &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentWorldNodes::SetProfiling(const UObject* WorldContextObject, bool bEnabled, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Profiling (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.IsSound() && Call.Accept(detent_world_set_profiling(NativeWorld, static_cast<DetentBool>(bEnabled)));
}

FDetentProfile UDetentWorldNodes::GetProfile(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Profile (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentProfile Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_world_get_profile(NativeWorld, &Out, sizeof Out));
	return bSucceeded ? FDetentProfile(Out) : FDetentProfile();
}

TArray<FDetentPhaseTime> UDetentWorldNodes::GetPhaseTimes(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Phase Times (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentPhaseTime, DetentPhaseTime>(32, [&](DetentPhaseTime* Out, size_t Capacity, size_t* Count) {
		return detent_world_get_phase_times(NativeWorld, Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentWorldNodes::ResetProfile(const UObject* WorldContextObject, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Reset Profile (Detent World)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.IsSound() && Call.Accept(detent_world_reset_profile(NativeWorld));
}

bool UDetentWorldNodes::Equal(const FDetentWorld& Left, const FDetentWorld& Right)
{
	return Left == Right;
}

bool UDetentWorldNodes::NotEqual(const FDetentWorld& Left, const FDetentWorld& Right)
{
	return Left != Right;
}

bool UDetentBodyNodes::Remove(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_body_remove(NativeWorld, Body.ToNative()));
}

bool UDetentBodyNodes::IsValid(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_is_valid(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentBodyDef UDetentBodyNodes::GetDef(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Def (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBodyDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_def(NativeWorld, Body.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentBodyDef(Out) : FDetentBodyDef();
}

bool UDetentBodyNodes::SetDef(const UObject* WorldContextObject, FDetentBody Body, const FDetentBodyDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Def (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentBodyDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_set_def(NativeWorld, Body.ToNative(), &NativeDef));
}

FDetentBodyState UDetentBodyNodes::GetState(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get State (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBodyState Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_state(NativeWorld, Body.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentBodyState(Out) : FDetentBodyState();
}

FDetentPose UDetentBodyNodes::GetPose(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Pose (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentPose Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_pose(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? FDetentPose(Out) : FDetentPose();
}

bool UDetentBodyNodes::SetPose(const UObject* WorldContextObject, FDetentBody Body, const FDetentPose& Pose, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Pose (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentPose NativePose = Pose.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_set_pose(NativeWorld, Body.ToNative(), &NativePose));
}

FDetentVec3 UDetentBodyNodes::GetVelocity(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Velocity (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_velocity(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

bool UDetentBodyNodes::SetVelocity(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Velocity, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Velocity (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeVelocity = Velocity.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_set_velocity(NativeWorld, Body.ToNative(), &NativeVelocity));
}

FDetentVec3 UDetentBodyNodes::GetAngularVelocity(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Angular Velocity (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_angular_velocity(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

bool UDetentBodyNodes::SetAngularVelocity(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& AngularVelocity, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Angular Velocity (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeAngularVelocity = AngularVelocity.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_set_angular_velocity(NativeWorld, Body.ToNative(), &NativeAngularVelocity));
}

int64 UDetentBodyNodes::GetUserData(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_user_data(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

FDetentMassProperties UDetentBodyNodes::GetMassProperties(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Mass Properties (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentMassProperties Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_mass_properties(NativeWorld, Body.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentMassProperties(Out) : FDetentMassProperties();
}

TArray<FDetentCollider> UDetentBodyNodes::GetColliders(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Colliders (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentCollider, DetentCollider>(0, [&](DetentCollider* Out, size_t Capacity, size_t* Count) {
		return detent_body_get_colliders(NativeWorld, Body.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentJoint> UDetentBodyNodes::GetJoints(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Joints (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentJoint, DetentJoint>(0, [&](DetentJoint* Out, size_t Capacity, size_t* Count) {
		return detent_body_get_joints(NativeWorld, Body.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentBodyNodes::ApplyForce(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Force, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Apply Force (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeForce = Force.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_apply_force(NativeWorld, Body.ToNative(), &NativeForce));
}

bool UDetentBodyNodes::ApplyForceAtPoint(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Force, const FDetentVec3& Point, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Apply Force At Point (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeForce = Force.ToNative();
	const DetentVec3 NativePoint = Point.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_apply_force_at_point(NativeWorld, Body.ToNative(), &NativeForce, &NativePoint));
}

bool UDetentBodyNodes::ApplyTorque(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Torque, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Apply Torque (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeTorque = Torque.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_apply_torque(NativeWorld, Body.ToNative(), &NativeTorque));
}

bool UDetentBodyNodes::ApplyImpulse(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Impulse, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Apply Impulse (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeImpulse = Impulse.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_apply_impulse(NativeWorld, Body.ToNative(), &NativeImpulse));
}

bool UDetentBodyNodes::ApplyImpulseAtPoint(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Impulse, const FDetentVec3& Point, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Apply Impulse At Point (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeImpulse = Impulse.ToNative();
	const DetentVec3 NativePoint = Point.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_apply_impulse_at_point(NativeWorld, Body.ToNative(), &NativeImpulse, &NativePoint));
}

bool UDetentBodyNodes::ApplyAngularImpulse(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Impulse, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Apply Angular Impulse (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeImpulse = Impulse.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_apply_angular_impulse(NativeWorld, Body.ToNative(), &NativeImpulse));
}

FDetentVec3 UDetentBodyNodes::GetVelocityAtPoint(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Point, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Velocity At Point (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentVec3 NativePoint = Point.ToNative();
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_velocity_at_point(NativeWorld, Body.ToNative(), &NativePoint, &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

bool UDetentBodyNodes::SetKinematicTarget(const UObject* WorldContextObject, FDetentBody Body, const FDetentPose& Target, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Kinematic Target (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentPose NativeTarget = Target.ToNative();
	return Call.IsSound() && Call.Accept(detent_body_set_kinematic_target(NativeWorld, Body.ToNative(), &NativeTarget));
}

FDetentCollider UDetentBodyNodes::CreateCollider(const UObject* WorldContextObject, FDetentBody Body, FDetentShape Shape, const FDetentColliderDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Create Collider (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Def.CheckRanges(Call, TEXT("Def"));
	const DetentColliderDef NativeDef = Def.ToNative();
	DetentCollider Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_create_collider(NativeWorld, Body.ToNative(), Shape.ToNative(), &NativeDef, &Out));
	return bSucceeded ? FDetentCollider(Out) : FDetentCollider();
}

bool UDetentBodyNodes::SetIgnoring(const UObject* WorldContextObject, FDetentBody Body, FDetentBody Other, bool bIgnoring, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Ignoring (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_body_set_ignoring(NativeWorld, Body.ToNative(), Other.ToNative(), static_cast<DetentBool>(bIgnoring)));
}

bool UDetentBodyNodes::IsIgnoring(const UObject* WorldContextObject, FDetentBody Body, FDetentBody Other, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Ignoring (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_is_ignoring(NativeWorld, Body.ToNative(), Other.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentBodyNodes::IsSleeping(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Sleeping (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_is_sleeping(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

bool UDetentBodyNodes::Wake(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Wake (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_body_wake(NativeWorld, Body.ToNative()));
}

bool UDetentBodyNodes::PutToSleep(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Put To Sleep (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_body_put_to_sleep(NativeWorld, Body.ToNative()));
}

TArray<FDetentContact> UDetentBodyNodes::GetContacts(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Contacts (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentContact, DetentContact>(32, [&](DetentContact* Out, size_t Capacity, size_t* Count) {
		return detent_body_get_contacts(NativeWorld, Body.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

FDetentVec3 UDetentBodyNodes::GetContactForce(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Contact Force (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_contact_force(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

FDetentCharacter UDetentBodyNodes::GetCharacter(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Character (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCharacter Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_character(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? FDetentCharacter(Out) : FDetentCharacter();
}

FDetentRagdoll UDetentBodyNodes::GetRagdoll(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Ragdoll (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentRagdoll Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_ragdoll(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? FDetentRagdoll(Out) : FDetentRagdoll();
}

int32 UDetentBodyNodes::FindBone(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Find Bone (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_find_bone(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

bool UDetentBodyNodes::GetTimeOfImpact(const UObject* WorldContextObject, FDetentBody First, FDetentBody Second, FDetentFix128 MaxTime, FDetentImpact& Found, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Time Of Impact (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentImpact Out{};
	DetentBool bOutFound = 0;
	Found = FDetentImpact();
	if (Call.IsSound() && Call.Accept(detent_body_get_time_of_impact(NativeWorld, First.ToNative(), Second.ToNative(), MaxTime.ToNative(), &Out, sizeof Out, &bOutFound)))
	{
		Found = bOutFound != 0 ? FDetentImpact(Out) : FDetentImpact();
		return bOutFound != 0;
	}
	return false;
}

TArray<FDetentHit> UDetentBodyNodes::ScanLidar(const UObject* WorldContextObject, FDetentBody Body, const FDetentLidar& Lidar, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Scan Lidar (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Lidar.CheckRanges(Call, TEXT("Lidar"));
	const DetentLidar NativeLidar = Lidar.ToNative();
	const DetentQueryFilter NativeFilter = Filter.ToNative();
	const auto NativeIgnoredBodies = DetentArrayToNative<DetentBody>(IgnoredBodies);
	return Call.ReadList<FDetentHit, DetentHit>(Call.CountWith(detent_lidar_get_count, NativeLidar), [&](DetentHit* Out, size_t Capacity, size_t* Count) {
		return detent_body_scan_lidar(NativeWorld, Body.ToNative(), &NativeLidar, &NativeFilter, NativeIgnoredBodies.GetData(), static_cast<size_t>(NativeIgnoredBodies.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

FDetentImuSample UDetentBodyNodes::GetImuSample(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Imu Sample (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentImuSample Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_get_imu_sample(NativeWorld, Body.ToNative(), &Out));
	return bSucceeded ? FDetentImuSample(Out) : FDetentImuSample();
}

FDetentImuReading UDetentBodyNodes::ReadImu(const UObject* WorldContextObject, FDetentBody Body, const FDetentPose& Mount, const FDetentImuSample& Previous, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Read Imu (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentPose NativeMount = Mount.ToNative();
	Previous.CheckRanges(Call, TEXT("Previous"));
	const DetentImuSample NativePrevious = Previous.ToNative();
	DetentImuReading Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_read_imu(NativeWorld, Body.ToNative(), &NativeMount, &NativePrevious, &Out, sizeof Out));
	return bSucceeded ? FDetentImuReading(Out) : FDetentImuReading();
}

FDetentContactReading UDetentBodyNodes::ReadContactSensor(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Read Contact Sensor (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentContactReading Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_body_read_contact_sensor(NativeWorld, Body.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentContactReading(Out) : FDetentContactReading();
}

TArray<uint8> UDetentBodyNodes::GetGameData(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Game Data (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadBytes([&](uint8_t* Out, size_t Capacity, size_t* Count) {
		return detent_body_get_game_data(NativeWorld, Body.ToNative(), Out, Capacity, Count);
	});
}

bool UDetentBodyNodes::SetGameData(const UObject* WorldContextObject, FDetentBody Body, const TArray<uint8>& Bytes, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Game Data (Detent Body)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_body_set_game_data(NativeWorld, Body.ToNative(), Bytes.GetData(), static_cast<size_t>(Bytes.Num())));
}

bool UDetentBodyNodes::Equal(const FDetentBody& Left, const FDetentBody& Right)
{
	return Left == Right;
}

bool UDetentBodyNodes::NotEqual(const FDetentBody& Left, const FDetentBody& Right)
{
	return Left != Right;
}

bool UDetentColliderNodes::Remove(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_collider_remove(NativeWorld, Collider.ToNative()));
}

bool UDetentColliderNodes::IsValid(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_is_valid(NativeWorld, Collider.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentBody UDetentColliderNodes::GetBody(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Body (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBody Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_get_body(NativeWorld, Collider.ToNative(), &Out));
	return bSucceeded ? FDetentBody(Out) : FDetentBody();
}

FDetentColliderDef UDetentColliderNodes::GetDef(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Def (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentColliderDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_get_def(NativeWorld, Collider.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentColliderDef(Out) : FDetentColliderDef();
}

bool UDetentColliderNodes::SetDef(const UObject* WorldContextObject, FDetentCollider Collider, const FDetentColliderDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Def (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Def.CheckRanges(Call, TEXT("Def"));
	const DetentColliderDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_collider_set_def(NativeWorld, Collider.ToNative(), &NativeDef));
}

FDetentShape UDetentColliderNodes::CopyShape(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Copy Shape (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentShape Out{};
	if (Call.IsSound() && Call.Accept(detent_collider_copy_shape(NativeWorld, Collider.ToNative(), &Out)))
	{
		Call.Own(Out.bits, [](uint64_t Bits) { detent_shape_destroy({Bits}); });
		return FDetentShape(Out);
	}
	return FDetentShape();
}

bool UDetentColliderNodes::SetShape(const UObject* WorldContextObject, FDetentCollider Collider, FDetentShape Shape, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Shape (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_collider_set_shape(NativeWorld, Collider.ToNative(), Shape.ToNative()));
}

int64 UDetentColliderNodes::GetUserData(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_get_user_data(NativeWorld, Collider.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentColliderNodes::SetIgnoring(const UObject* WorldContextObject, FDetentCollider Collider, FDetentCollider Other, bool bIgnoring, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Ignoring (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_collider_set_ignoring(NativeWorld, Collider.ToNative(), Other.ToNative(), static_cast<DetentBool>(bIgnoring)));
}

bool UDetentColliderNodes::IsIgnoring(const UObject* WorldContextObject, FDetentCollider Collider, FDetentCollider Other, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Ignoring (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_is_ignoring(NativeWorld, Collider.ToNative(), Other.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<FDetentCollider> UDetentColliderNodes::GetTriggerOverlaps(const UObject* WorldContextObject, FDetentCollider Trigger, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Trigger Overlaps (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentCollider, DetentCollider>(0, [&](DetentCollider* Out, size_t Capacity, size_t* Count) {
		return detent_collider_get_trigger_overlaps(NativeWorld, Trigger.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

FDetentClosestPoints UDetentColliderNodes::GetClosestPoints(const UObject* WorldContextObject, FDetentCollider First, FDetentCollider Second, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Closest Points (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentClosestPoints Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_get_closest_points(NativeWorld, First.ToNative(), Second.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentClosestPoints(Out) : FDetentClosestPoints();
}

FDetentClosestPoints UDetentColliderNodes::GetClosestPointsToShape(const UObject* WorldContextObject, FDetentCollider Collider, FDetentShape Shape, const FDetentPose& Pose, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Closest Points To Shape (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const DetentPose NativePose = Pose.ToNative();
	DetentClosestPoints Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_get_closest_points_to_shape(NativeWorld, Collider.ToNative(), Shape.ToNative(), &NativePose, &Out, sizeof Out));
	return bSucceeded ? FDetentClosestPoints(Out) : FDetentClosestPoints();
}

bool UDetentColliderNodes::GetTimeOfImpact(const UObject* WorldContextObject, FDetentCollider First, FDetentCollider Second, FDetentFix128 MaxTime, FDetentImpact& Found, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Time Of Impact (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentImpact Out{};
	DetentBool bOutFound = 0;
	Found = FDetentImpact();
	if (Call.IsSound() && Call.Accept(detent_collider_get_time_of_impact(NativeWorld, First.ToNative(), Second.ToNative(), MaxTime.ToNative(), &Out, sizeof Out, &bOutFound)))
	{
		Found = bOutFound != 0 ? FDetentImpact(Out) : FDetentImpact();
		return bOutFound != 0;
	}
	return false;
}

FDetentContactReading UDetentColliderNodes::ReadContactSensor(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Read Contact Sensor (Detent Collider)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentContactReading Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_collider_read_contact_sensor(NativeWorld, Collider.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentContactReading(Out) : FDetentContactReading();
}

bool UDetentColliderNodes::Equal(const FDetentCollider& Left, const FDetentCollider& Right)
{
	return Left == Right;
}

bool UDetentColliderNodes::NotEqual(const FDetentCollider& Left, const FDetentCollider& Right)
{
	return Left != Right;
}

bool UDetentJointNodes::Remove(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_joint_remove(NativeWorld, Joint.ToNative()));
}

bool UDetentJointNodes::IsValid(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_is_valid(NativeWorld, Joint.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentJointDef UDetentJointNodes::GetDef(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Def (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentJointDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_get_def(NativeWorld, Joint.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentJointDef(Out) : FDetentJointDef();
}

bool UDetentJointNodes::SetDef(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentJointDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Def (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentJointDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_joint_set_def(NativeWorld, Joint.ToNative(), &NativeDef));
}

FDetentJointState UDetentJointNodes::GetState(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get State (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentJointState Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_get_state(NativeWorld, Joint.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentJointState(Out) : FDetentJointState();
}

FDetentMotor UDetentJointNodes::GetMotor(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Motor (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_get_motor(NativeWorld, Joint.ToNative(), &Out));
	return bSucceeded ? FDetentMotor(Out) : FDetentMotor();
}

bool UDetentJointNodes::SetMotor(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentMotor& Motor, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Motor (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentMotor NativeMotor = Motor.ToNative();
	return Call.IsSound() && Call.Accept(detent_joint_set_motor(NativeWorld, Joint.ToNative(), &NativeMotor));
}

FDetentRotationMotor UDetentJointNodes::GetRotationMotor(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Rotation Motor (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentRotationMotor Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_get_rotation_motor(NativeWorld, Joint.ToNative(), &Out));
	return bSucceeded ? FDetentRotationMotor(Out) : FDetentRotationMotor();
}

bool UDetentJointNodes::SetRotationMotor(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentRotationMotor& RotationMotor, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Rotation Motor (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentRotationMotor NativeRotationMotor = RotationMotor.ToNative();
	return Call.IsSound() && Call.Accept(detent_joint_set_rotation_motor(NativeWorld, Joint.ToNative(), &NativeRotationMotor));
}

bool UDetentJointNodes::SetLimits(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentJointLimits& Limits, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Limits (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentJointLimits NativeLimits = Limits.ToNative();
	return Call.IsSound() && Call.Accept(detent_joint_set_limits(NativeWorld, Joint.ToNative(), &NativeLimits));
}

bool UDetentJointNodes::ClearLimits(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Clear Limits (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_joint_clear_limits(NativeWorld, Joint.ToNative()));
}

bool UDetentJointNodes::SetTarget(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentVec3& Point, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Target (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativePoint = Point.ToNative();
	return Call.IsSound() && Call.Accept(detent_joint_set_target(NativeWorld, Joint.ToNative(), &NativePoint));
}

int64 UDetentJointNodes::GetUserData(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Joint)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_joint_get_user_data(NativeWorld, Joint.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentJointNodes::Equal(const FDetentJoint& Left, const FDetentJoint& Right)
{
	return Left == Right;
}

bool UDetentJointNodes::NotEqual(const FDetentJoint& Left, const FDetentJoint& Right)
{
	return Left != Right;
}

bool UDetentFieldNodes::Remove(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_field_remove(NativeWorld, Field.ToNative()));
}

bool UDetentFieldNodes::IsValid(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_field_is_valid(NativeWorld, Field.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentFieldDef UDetentFieldNodes::GetDef(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Def (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentFieldDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_field_get_def(NativeWorld, Field.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentFieldDef(Out) : FDetentFieldDef();
}

bool UDetentFieldNodes::SetDef(const UObject* WorldContextObject, FDetentField Field, const FDetentFieldDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Def (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentFieldDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_field_set_def(NativeWorld, Field.ToNative(), &NativeDef));
}

bool UDetentFieldNodes::IsLimitedToBodies(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Limited To Bodies (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_field_is_limited_to_bodies(NativeWorld, Field.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<FDetentBody> UDetentFieldNodes::GetBodies(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Bodies (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentBody, DetentBody>(0, [&](DetentBody* Out, size_t Capacity, size_t* Count) {
		return detent_field_get_bodies(NativeWorld, Field.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentFieldNodes::LimitToBodies(const UObject* WorldContextObject, FDetentField Field, const TArray<FDetentBody>& Bodies, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Limit To Bodies (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeBodies = DetentArrayToNative<DetentBody>(Bodies);
	return Call.IsSound() && Call.Accept(detent_field_limit_to_bodies(NativeWorld, Field.ToNative(), NativeBodies.GetData(), static_cast<size_t>(NativeBodies.Num())));
}

bool UDetentFieldNodes::AllowAllBodies(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Allow All Bodies (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_field_allow_all_bodies(NativeWorld, Field.ToNative()));
}

int64 UDetentFieldNodes::GetUserData(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Field)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_field_get_user_data(NativeWorld, Field.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentFieldNodes::Equal(const FDetentField& Left, const FDetentField& Right)
{
	return Left == Right;
}

bool UDetentFieldNodes::NotEqual(const FDetentField& Left, const FDetentField& Right)
{
	return Left != Right;
}

bool UDetentCharacterNodes::Remove(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_character_remove(NativeWorld, Character.ToNative()));
}

bool UDetentCharacterNodes::IsValid(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_is_valid(NativeWorld, Character.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentBody UDetentCharacterNodes::GetBody(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Body (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBody Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_body(NativeWorld, Character.ToNative(), &Out));
	return bSucceeded ? FDetentBody(Out) : FDetentBody();
}

FDetentCollider UDetentCharacterNodes::GetCollider(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Collider (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCollider Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_collider(NativeWorld, Character.ToNative(), &Out));
	return bSucceeded ? FDetentCollider(Out) : FDetentCollider();
}

FDetentCharacterDef UDetentCharacterNodes::GetDef(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Def (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCharacterDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_def(NativeWorld, Character.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentCharacterDef(Out) : FDetentCharacterDef();
}

bool UDetentCharacterNodes::SetDef(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentCharacterDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Def (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentCharacterDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_character_set_def(NativeWorld, Character.ToNative(), &NativeDef));
}

FDetentCharacterState UDetentCharacterNodes::GetState(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get State (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCharacterState Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_state(NativeWorld, Character.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentCharacterState(Out) : FDetentCharacterState();
}

TArray<FDetentHit> UDetentCharacterNodes::GetHits(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Hits (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentHit, DetentHit>(0, [&](DetentHit* Out, size_t Capacity, size_t* Count) {
		return detent_character_get_hits(NativeWorld, Character.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

FDetentCharacterInput UDetentCharacterNodes::GetInput(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Input (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentCharacterInput Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_input(NativeWorld, Character.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentCharacterInput(Out) : FDetentCharacterInput();
}

bool UDetentCharacterNodes::SetInput(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentCharacterInput& Input, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Input (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentCharacterInput NativeInput = Input.ToNative();
	return Call.IsSound() && Call.Accept(detent_character_set_input(NativeWorld, Character.ToNative(), &NativeInput));
}

FDetentCharacterMove UDetentCharacterNodes::Move(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentVec3& Displacement, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Move (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeDisplacement = Displacement.ToNative();
	DetentCharacterMove Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_move(NativeWorld, Character.ToNative(), &NativeDisplacement, &Out, sizeof Out));
	return bSucceeded ? FDetentCharacterMove(Out) : FDetentCharacterMove();
}

FDetentPose UDetentCharacterNodes::GetPose(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Pose (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentPose Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_pose(NativeWorld, Character.ToNative(), &Out));
	return bSucceeded ? FDetentPose(Out) : FDetentPose();
}

bool UDetentCharacterNodes::SetPose(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentPose& Pose, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Pose (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentPose NativePose = Pose.ToNative();
	return Call.IsSound() && Call.Accept(detent_character_set_pose(NativeWorld, Character.ToNative(), &NativePose));
}

FDetentVec3 UDetentCharacterNodes::GetVelocity(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Velocity (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVec3 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_velocity(NativeWorld, Character.ToNative(), &Out));
	return bSucceeded ? FDetentVec3(Out) : FDetentVec3();
}

bool UDetentCharacterNodes::SetVelocity(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentVec3& Velocity, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Velocity (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeVelocity = Velocity.ToNative();
	return Call.IsSound() && Call.Accept(detent_character_set_velocity(NativeWorld, Character.ToNative(), &NativeVelocity));
}

int64 UDetentCharacterNodes::GetUserData(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Character)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_character_get_user_data(NativeWorld, Character.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentCharacterNodes::Equal(const FDetentCharacter& Left, const FDetentCharacter& Right)
{
	return Left == Right;
}

bool UDetentCharacterNodes::NotEqual(const FDetentCharacter& Left, const FDetentCharacter& Right)
{
	return Left != Right;
}

bool UDetentVehicleNodes::Remove(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_vehicle_remove(NativeWorld, Vehicle.ToNative()));
}

bool UDetentVehicleNodes::IsValid(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_is_valid(NativeWorld, Vehicle.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentBody UDetentVehicleNodes::GetChassis(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Chassis (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentBody Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_chassis(NativeWorld, Vehicle.ToNative(), &Out));
	return bSucceeded ? FDetentBody(Out) : FDetentBody();
}

FDetentVehicleDef UDetentVehicleNodes::GetDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Def (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVehicleDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_def(NativeWorld, Vehicle.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentVehicleDef(Out) : FDetentVehicleDef();
}

bool UDetentVehicleNodes::SetDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, const FDetentVehicleDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Def (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVehicleDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_vehicle_set_def(NativeWorld, Vehicle.ToNative(), &NativeDef));
}

bool UDetentVehicleNodes::SetWheels(const UObject* WorldContextObject, FDetentVehicle Vehicle, const TArray<FDetentWheelDef>& Wheels, const TArray<FDetentAxleDef>& Axles, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Wheels (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeWheels = DetentArrayToNative<DetentWheelDef>(Wheels);
	Call.CheckEach(Axles, TEXT("Axles"));
	const auto NativeAxles = DetentArrayToNative<DetentAxleDef>(Axles);
	return Call.IsSound() && Call.Accept(detent_vehicle_set_wheels(NativeWorld, Vehicle.ToNative(), NativeWheels.GetData(), static_cast<size_t>(NativeWheels.Num()), sizeof(DetentWheelDef), NativeAxles.GetData(), static_cast<size_t>(NativeAxles.Num()), sizeof(DetentAxleDef)));
}

int32 UDetentVehicleNodes::GetWheelCount(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Wheel Count (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_wheel_count(NativeWorld, Vehicle.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentWheelDef UDetentVehicleNodes::GetWheelDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Wheel, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Wheel Def (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Wheel, TEXT("Wheel"));
	DetentWheelDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_wheel_def(NativeWorld, Vehicle.ToNative(), static_cast<uint32_t>(Wheel), &Out, sizeof Out));
	return bSucceeded ? FDetentWheelDef(Out) : FDetentWheelDef();
}

bool UDetentVehicleNodes::SetWheelDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Wheel, const FDetentWheelDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Wheel Def (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Wheel, TEXT("Wheel"));
	const DetentWheelDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_vehicle_set_wheel_def(NativeWorld, Vehicle.ToNative(), static_cast<uint32_t>(Wheel), &NativeDef));
}

int32 UDetentVehicleNodes::GetAxleCount(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Axle Count (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_axle_count(NativeWorld, Vehicle.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentAxleDef UDetentVehicleNodes::GetAxleDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Axle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Axle Def (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Axle, TEXT("Axle"));
	DetentAxleDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_axle_def(NativeWorld, Vehicle.ToNative(), static_cast<uint32_t>(Axle), &Out, sizeof Out));
	return bSucceeded ? FDetentAxleDef(Out) : FDetentAxleDef();
}

bool UDetentVehicleNodes::SetAxleDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Axle, const FDetentAxleDef& Def, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Axle Def (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Axle, TEXT("Axle"));
	Def.CheckRanges(Call, TEXT("Def"));
	const DetentAxleDef NativeDef = Def.ToNative();
	return Call.IsSound() && Call.Accept(detent_vehicle_set_axle_def(NativeWorld, Vehicle.ToNative(), static_cast<uint32_t>(Axle), &NativeDef));
}

TArray<FDetentTorquePoint> UDetentVehicleNodes::GetTorqueCurve(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Torque Curve (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentTorquePoint, DetentTorquePoint>(0, [&](DetentTorquePoint* Out, size_t Capacity, size_t* Count) {
		return detent_vehicle_get_torque_curve(NativeWorld, Vehicle.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentVehicleNodes::SetTorqueCurve(const UObject* WorldContextObject, FDetentVehicle Vehicle, const TArray<FDetentTorquePoint>& TorqueCurve, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Torque Curve (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeTorqueCurve = DetentArrayToNative<DetentTorquePoint>(TorqueCurve);
	return Call.IsSound() && Call.Accept(detent_vehicle_set_torque_curve(NativeWorld, Vehicle.ToNative(), NativeTorqueCurve.GetData(), static_cast<size_t>(NativeTorqueCurve.Num())));
}

TArray<FDetentFix128> UDetentVehicleNodes::GetGearRatios(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Gear Ratios (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentFix128, DetentFix128>(0, [&](DetentFix128* Out, size_t Capacity, size_t* Count) {
		return detent_vehicle_get_gear_ratios(NativeWorld, Vehicle.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentVehicleNodes::SetGearRatios(const UObject* WorldContextObject, FDetentVehicle Vehicle, const TArray<FDetentFix128>& GearRatios, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Gear Ratios (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativeGearRatios = DetentArrayToNative<DetentFix128>(GearRatios);
	return Call.IsSound() && Call.Accept(detent_vehicle_set_gear_ratios(NativeWorld, Vehicle.ToNative(), NativeGearRatios.GetData(), static_cast<size_t>(NativeGearRatios.Num())));
}

FDetentVehicleInput UDetentVehicleNodes::GetInput(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Input (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVehicleInput Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_input(NativeWorld, Vehicle.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentVehicleInput(Out) : FDetentVehicleInput();
}

bool UDetentVehicleNodes::SetInput(const UObject* WorldContextObject, FDetentVehicle Vehicle, const FDetentVehicleInput& Input, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Input (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVehicleInput NativeInput = Input.ToNative();
	return Call.IsSound() && Call.Accept(detent_vehicle_set_input(NativeWorld, Vehicle.ToNative(), &NativeInput));
}

int32 UDetentVehicleNodes::GetGear(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Gear (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	int32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_gear(NativeWorld, Vehicle.ToNative(), &Out));
	return bSucceeded ? Out : 0;
}

bool UDetentVehicleNodes::SetGear(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Gear, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Gear (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_vehicle_set_gear(NativeWorld, Vehicle.ToNative(), Gear));
}

FDetentVehicleState UDetentVehicleNodes::GetState(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get State (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentVehicleState Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_state(NativeWorld, Vehicle.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentVehicleState(Out) : FDetentVehicleState();
}

FDetentWheelState UDetentVehicleNodes::GetWheelState(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Wheel, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Wheel State (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Wheel, TEXT("Wheel"));
	DetentWheelState Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_wheel_state(NativeWorld, Vehicle.ToNative(), static_cast<uint32_t>(Wheel), &Out, sizeof Out));
	return bSucceeded ? FDetentWheelState(Out) : FDetentWheelState();
}

TArray<FDetentWheelState> UDetentVehicleNodes::GetWheelStates(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Wheel States (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentWheelState, DetentWheelState>(0, [&](DetentWheelState* Out, size_t Capacity, size_t* Count) {
		return detent_vehicle_get_wheel_states(NativeWorld, Vehicle.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

int64 UDetentVehicleNodes::GetUserData(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Vehicle)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_vehicle_get_user_data(NativeWorld, Vehicle.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentVehicleNodes::Equal(const FDetentVehicle& Left, const FDetentVehicle& Right)
{
	return Left == Right;
}

bool UDetentVehicleNodes::NotEqual(const FDetentVehicle& Left, const FDetentVehicle& Right)
{
	return Left != Right;
}

bool UDetentRagdollNodes::Remove(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_ragdoll_remove(NativeWorld, Ragdoll.ToNative()));
}

bool UDetentRagdollNodes::IsValid(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_is_valid(NativeWorld, Ragdoll.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

TArray<FDetentRagdollBone> UDetentRagdollNodes::GetBones(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Bones (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentRagdollBone, DetentRagdollBone>(0, [&](DetentRagdollBone* Out, size_t Capacity, size_t* Count) {
		return detent_ragdoll_get_bones(NativeWorld, Ragdoll.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentPose> UDetentRagdollNodes::GetPose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Pose (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentPose, DetentPose>(0, [&](DetentPose* Out, size_t Capacity, size_t* Count) {
		return detent_ragdoll_get_pose(NativeWorld, Ragdoll.ToNative(), static_cast<DetentPoseSpace>(Space), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentRagdollNodes::SetPose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, const TArray<FDetentPose>& Pose, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Pose (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativePose = DetentArrayToNative<DetentPose>(Pose);
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_pose(NativeWorld, Ragdoll.ToNative(), static_cast<DetentPoseSpace>(Space), NativePose.GetData(), static_cast<size_t>(NativePose.Num())));
}

bool UDetentRagdollNodes::SetVelocity(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const FDetentVec3& Velocity, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Velocity (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentVec3 NativeVelocity = Velocity.ToNative();
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_velocity(NativeWorld, Ragdoll.ToNative(), &NativeVelocity));
}

int64 UDetentRagdollNodes::GetUserData(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_user_data(NativeWorld, Ragdoll.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentRagdollNodes::SetUserData(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int64 UserData, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set User Data (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_user_data(NativeWorld, Ragdoll.ToNative(), static_cast<uint64_t>(UserData)));
}

FDetentRagdollDrive UDetentRagdollNodes::GetDrive(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Drive (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentRagdollDrive Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_drive(NativeWorld, Ragdoll.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentRagdollDrive(Out) : FDetentRagdollDrive();
}

bool UDetentRagdollNodes::SetDrive(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const FDetentRagdollDrive& Drive, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Drive (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const DetentRagdollDrive NativeDrive = Drive.ToNative();
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_drive(NativeWorld, Ragdoll.ToNative(), &NativeDrive));
}

FDetentFix128 UDetentRagdollNodes::GetBlend(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Blend (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentFix128 Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_blend(NativeWorld, Ragdoll.ToNative(), &Out));
	return bSucceeded ? FDetentFix128(Out) : FDetentFix128();
}

bool UDetentRagdollNodes::SetBlend(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentFix128 Blend, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Blend (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_blend(NativeWorld, Ragdoll.ToNative(), Blend.ToNative()));
}

FDetentMuscle UDetentRagdollNodes::GetMuscle(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Bone, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Muscle (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Bone, TEXT("Bone"));
	DetentMuscle Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_muscle(NativeWorld, Ragdoll.ToNative(), static_cast<uint32_t>(Bone), &Out));
	return bSucceeded ? FDetentMuscle(Out) : FDetentMuscle();
}

bool UDetentRagdollNodes::SetMuscle(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Bone, const FDetentMuscle& Muscle, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Muscle (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Bone, TEXT("Bone"));
	const DetentMuscle NativeMuscle = Muscle.ToNative();
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_muscle(NativeWorld, Ragdoll.ToNative(), static_cast<uint32_t>(Bone), &NativeMuscle));
}

TArray<FDetentPose> UDetentRagdollNodes::GetTarget(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Target (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentPose, DetentPose>(0, [&](DetentPose* Out, size_t Capacity, size_t* Count) {
		return detent_ragdoll_get_target(NativeWorld, Ragdoll.ToNative(), static_cast<DetentPoseSpace>(Space), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentPose> UDetentRagdollNodes::GetBasePose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Base Pose (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentPose, DetentPose>(0, [&](DetentPose* Out, size_t Capacity, size_t* Count) {
		return detent_ragdoll_get_base_pose(NativeWorld, Ragdoll.ToNative(), static_cast<DetentPoseSpace>(Space), Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentRagdollNodes::SetBasePose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, const TArray<FDetentPose>& Pose, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Base Pose (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	const auto NativePose = DetentArrayToNative<DetentPose>(Pose);
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_base_pose(NativeWorld, Ragdoll.ToNative(), static_cast<DetentPoseSpace>(Space), NativePose.GetData(), static_cast<size_t>(NativePose.Num())));
}

int32 UDetentRagdollNodes::GetLayerCount(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Layer Count (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_layer_count(NativeWorld, Ragdoll.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentClipLayer UDetentRagdollNodes::GetLayer(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Index, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Layer (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Index, TEXT("Index"));
	DetentClipLayer Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_layer(NativeWorld, Ragdoll.ToNative(), static_cast<uint32_t>(Index), &Out, sizeof Out));
	return bSucceeded ? FDetentClipLayer(Out) : FDetentClipLayer();
}

bool UDetentRagdollNodes::SetLayer(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Index, const FDetentClipLayer& Layer, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Layer (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckCount(Index, TEXT("Index"));
	Layer.CheckRanges(Call, TEXT("Layer"));
	const DetentClipLayer NativeLayer = Layer.ToNative();
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_layer(NativeWorld, Ragdoll.ToNative(), static_cast<uint32_t>(Index), &NativeLayer));
}

bool UDetentRagdollNodes::SetLayers(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const TArray<FDetentClipLayer>& Layers, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Layers (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckEach(Layers, TEXT("Layers"));
	const auto NativeLayers = DetentArrayToNative<DetentClipLayer>(Layers);
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_layers(NativeWorld, Ragdoll.ToNative(), NativeLayers.GetData(), static_cast<size_t>(NativeLayers.Num()), sizeof(DetentClipLayer)));
}

int32 UDetentRagdollNodes::GetIkGoalCount(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Ik Goal Count (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint32_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_ik_goal_count(NativeWorld, Ragdoll.ToNative(), &Out));
	return bSucceeded ? static_cast<int32>(Out) : 0;
}

FDetentIkGoal UDetentRagdollNodes::GetIkGoal(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Index, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Ik Goal (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	Call.CheckCount(Index, TEXT("Index"));
	DetentIkGoal Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_ragdoll_get_ik_goal(NativeWorld, Ragdoll.ToNative(), static_cast<uint32_t>(Index), &Out, sizeof Out));
	return bSucceeded ? FDetentIkGoal(Out) : FDetentIkGoal();
}

bool UDetentRagdollNodes::SetIkGoals(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const TArray<FDetentIkGoal>& Goals, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Set Ik Goals (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	Call.CheckEach(Goals, TEXT("Goals"));
	const auto NativeGoals = DetentArrayToNative<DetentIkGoal>(Goals);
	return Call.IsSound() && Call.Accept(detent_ragdoll_set_ik_goals(NativeWorld, Ragdoll.ToNative(), NativeGoals.GetData(), static_cast<size_t>(NativeGoals.Num()), sizeof(DetentIkGoal)));
}

TArray<FDetentPose> UDetentRagdollNodes::SolveIk(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, const TArray<FDetentPose>& Pose, const FDetentIkGoal& Goal, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Solve Ik (Detent Ragdoll)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const auto NativePose = DetentArrayToNative<DetentPose>(Pose);
	Goal.CheckRanges(Call, TEXT("Goal"));
	const DetentIkGoal NativeGoal = Goal.ToNative();
	return Call.ReadList<FDetentPose, DetentPose>(Pose.Num(), [&](DetentPose* Out, size_t Capacity, size_t* Count) {
		return detent_ragdoll_solve_ik(NativeWorld, Ragdoll.ToNative(), static_cast<DetentPoseSpace>(Space), NativePose.GetData(), static_cast<size_t>(NativePose.Num()), &NativeGoal, Out, Capacity, sizeof *Out, Count);
	});
}

bool UDetentRagdollNodes::Equal(const FDetentRagdoll& Left, const FDetentRagdoll& Right)
{
	return Left == Right;
}

bool UDetentRagdollNodes::NotEqual(const FDetentRagdoll& Left, const FDetentRagdoll& Right)
{
	return Left != Right;
}

bool UDetentClipNodes::Remove(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Remove (Detent Clip)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToChange(World);
	return Call.IsSound() && Call.Accept(detent_clip_remove(NativeWorld, Clip.ToNative()));
}

bool UDetentClipNodes::IsValid(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Is Valid (Detent Clip)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToAsk(World);
	DetentBool Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_clip_is_valid(NativeWorld, Clip.ToNative(), &Out));
	return bSucceeded ? Out != 0 : false;
}

FDetentClipDef UDetentClipNodes::GetDef(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Def (Detent Clip)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	DetentClipDef Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_clip_get_def(NativeWorld, Clip.ToNative(), &Out, sizeof Out));
	return bSucceeded ? FDetentClipDef(Out) : FDetentClipDef();
}

TArray<FDetentKeyframe> UDetentClipNodes::GetKeyframes(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get Keyframes (Detent Clip)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	return Call.ReadList<FDetentKeyframe, DetentKeyframe>(0, [&](DetentKeyframe* Out, size_t Capacity, size_t* Count) {
		return detent_clip_get_keyframes(NativeWorld, Clip.ToNative(), Out, Capacity, sizeof *Out, Count);
	});
}

TArray<FDetentPose> UDetentClipNodes::Sample(const UObject* WorldContextObject, FDetentClip Clip, FDetentFix128 Time, const TArray<FDetentPose>& Pose, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Sample (Detent Clip)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	const auto NativePose = DetentArrayToNative<DetentPose>(Pose);
	return Call.ReadList<FDetentPose, DetentPose>(Pose.Num(), [&](DetentPose* Out, size_t Capacity, size_t* Count) {
		return detent_clip_sample(NativeWorld, Clip.ToNative(), Time.ToNative(), NativePose.GetData(), static_cast<size_t>(NativePose.Num()), Out, Capacity, sizeof *Out, Count);
	});
}

int64 UDetentClipNodes::GetUserData(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World)
{
	FDetentNodeCall Call(TEXT("Get User Data (Detent Clip)"), WorldContextObject);
	const DetentWorld NativeWorld = Call.GetWorldToRead(World);
	uint64_t Out{};
	const bool bSucceeded = Call.IsSound() && Call.Accept(detent_clip_get_user_data(NativeWorld, Clip.ToNative(), &Out));
	return bSucceeded ? static_cast<int64>(Out) : 0;
}

bool UDetentClipNodes::Equal(const FDetentClip& Left, const FDetentClip& Right)
{
	return Left == Right;
}

bool UDetentClipNodes::NotEqual(const FDetentClip& Left, const FDetentClip& Right)
{
	return Left != Right;
}
