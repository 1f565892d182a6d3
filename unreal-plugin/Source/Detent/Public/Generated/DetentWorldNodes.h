// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DetentWorldNodes.generated.h"

/** The nodes of the category Detent|World. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentWorldNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has.
	 *
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create (Detent World)", Keywords = "detent_world_create", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Settings"))
	static FDetentWorld Create(const UObject* WorldContextObject, const FDetentSettings& Settings);

	/**
	 * Destroys a world and all that is in it, from any thread. A call that is still using it finishes first,
	 * undisturbed, and this one does not wait for it.
	 *
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Destroy (Detent World)", Keywords = "detent_world_destroy", WorldContext = "WorldContextObject"))
	static bool Destroy(const UObject* WorldContextObject, FDetentWorld World);

	/** Whether the world exists: it was created, and has not been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Is Valid (Detent World)", Keywords = "detent_world_is_valid"))
	static bool IsValid(FDetentWorld World);

	/**
	 * Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its bodies,
	 * colliders, joints and force fields start again too, so drop the old ones.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Reset (Detent World)", Keywords = "detent_world_reset", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Reset(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The world's settings.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Settings (Detent World)", Keywords = "detent_world_get_settings", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentSettings GetSettings(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Changes the world's settings, from the next step on.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Settings (Detent World)", Keywords = "detent_world_set_settings", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Settings", AdvancedDisplay = "World"))
	static bool SetSettings(const UObject* WorldContextObject, const FDetentSettings& Settings, FDetentWorld World = FDetentWorld());

	/**
	 * Advances one tick, and gives the limits that it reached. After World.BeginStep, it finishes that step.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Step (Detent World)", Keywords = "detent_world_step", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 Step(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Advances several ticks, exactly as that many single steps would, and gives the limits that any of them reached.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Step Many (Detent World)", Keywords = "detent_world_step_many", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 StepMany(const UObject* WorldContextObject, int32 Ticks, FDetentWorld World = FDetentWorld());

	/**
	 * How many ticks the world has advanced.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Tick (Detent World)", Keywords = "detent_world_get_tick", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetTick(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every limit that the world has reached since tick 0. They rewind with the rest of the state.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Warnings (Detent World)", Keywords = "detent_world_get_warnings", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetWarnings(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * How many threads a step uses.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Thread Count (Detent World)", Keywords = "detent_world_get_thread_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetThreadCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Starts that many threads for this world's steps. With 1, the default, it has none, and steps on the calling
	 * thread.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Thread Count (Detent World)", Keywords = "detent_world_set_thread_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetThreadCount(const UObject* WorldContextObject, int32 Threads, FDetentWorld World = FDetentWorld());

	/**
	 * The lanes that the world runs on.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Lanes (Detent World)", Keywords = "detent_world_get_lanes", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static EDetentLanes GetLanes(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Chooses between the CPU's best lanes, the default, and the portable ones.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Simd (Detent World)", Keywords = "detent_world_set_simd", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetSimd(const UObject* WorldContextObject, bool bEnabled, FDetentWorld World = FDetentWorld());

	/**
	 * A hash of the whole state, the same on every target. Peers compare it to spot a desync.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Checksum (Detent World)", Keywords = "detent_world_get_checksum", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetChecksum(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * A hash of the semantics id and the settings. Peers compare it before they play.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Law Id (Detent World)", Keywords = "detent_world_get_law_id", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentSha256 GetLawId(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * A line for each field in which another world differs, with the body's handle and both values. It is empty only
	 * if their checksums agree.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Describe Differences (Detent World)", Keywords = "detent_world_describe_differences", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FString DescribeDifferences(const UObject* WorldContextObject, FDetentWorld Other, FDetentWorld World = FDetentWorld());

	/**
	 * A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest of
	 * the state, and the engine never draws on it.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Rng (Detent World)", Keywords = "detent_world_get_rng", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentRng GetRng(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Rng (Detent World)", Keywords = "detent_world_set_rng", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Rng", AdvancedDisplay = "World"))
	static bool SetRng(const UObject* WorldContextObject, const FDetentRng& Rng, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextU32 on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random U32 (Detent World)", Keywords = "detent_world_random_u32", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 RandomU32(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextU64 on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random U64 (Detent World)", Keywords = "detent_world_random_u64", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 RandomU64(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextBelow on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random Below (Detent World)", Keywords = "detent_world_random_below", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 RandomBelow(const UObject* WorldContextObject, int64 Bound, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextIntRange on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random Int Range (Detent World)", Keywords = "detent_world_random_int_range", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 RandomIntRange(const UObject* WorldContextObject, int64 Low, int64 High, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextFix128 on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random Fix128 (Detent World)", Keywords = "detent_world_random_fix128", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentFix128 RandomFix128(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextFix128Range on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random Fix128 Range (Detent World)", Keywords = "detent_world_random_fix128_range", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentFix128 RandomFix128Range(const UObject* WorldContextObject, FDetentFix128 Low, FDetentFix128 High, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextUnitVector on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random Unit Vector (Detent World)", Keywords = "detent_world_random_unit_vector", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVec3 RandomUnitVector(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Rng.NextRotation on the world's generator.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Random Rotation (Detent World)", Keywords = "detent_world_random_rotation", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentQuat RandomRotation(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Adds a body. It collides once it has colliders.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Body (Detent World)", Keywords = "detent_world_create_body", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static FDetentBody CreateBody(const UObject* WorldContextObject, const FDetentBodyDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * How many bodies the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Body Count (Detent World)", Keywords = "detent_world_get_body_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetBodyCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every body, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Bodies (Detent World)", Keywords = "detent_world_get_bodies", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentBody> GetBodies(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its
	 * cost.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Moving Bodies (Detent World)", Keywords = "detent_world_get_moving_bodies", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentBody> GetMovingBodies(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The state of each of these bodies.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Body States (Detent World)", Keywords = "detent_world_get_body_states", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies", AdvancedDisplay = "World"))
	static TArray<FDetentBodyState> GetBodyStates(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, FDetentWorld World = FDetentWorld());

	/**
	 * The pose of each of these bodies.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Body Poses (Detent World)", Keywords = "detent_world_get_body_poses", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies", AdvancedDisplay = "World"))
	static TArray<FDetentPose> GetBodyPoses(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, FDetentWorld World = FDetentWorld());

	/**
	 * The UserData of each of these bodies.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Body User Data (Detent World)", Keywords = "detent_world_get_body_user_data", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies", AdvancedDisplay = "World"))
	static TArray<int64> GetBodyUserData(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, FDetentWorld World = FDetentWorld());

	/**
	 * Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
	 * set. A sleeper that is given the state that it has sleeps on.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Body States (Detent World)", Keywords = "detent_world_set_body_states", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies,States", AdvancedDisplay = "World"))
	static bool SetBodyStates(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const TArray<FDetentBodyState>& States, FDetentWorld World = FDetentWorld());

	/**
	 * Body.SetPose for each body, in order. If any is refused, none is set.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Body Poses (Detent World)", Keywords = "detent_world_set_body_poses", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies,Poses", AdvancedDisplay = "World"))
	static bool SetBodyPoses(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const TArray<FDetentPose>& Poses, FDetentWorld World = FDetentWorld());

	/**
	 * Body.SetKinematicTarget for each body, in order. If any is refused, none is set.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Kinematic Targets (Detent World)", Keywords = "detent_world_set_kinematic_targets", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies,Targets", AdvancedDisplay = "World"))
	static bool SetKinematicTargets(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const TArray<FDetentPose>& Targets, FDetentWorld World = FDetentWorld());

	/**
	 * How many colliders the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Collider Count (Detent World)", Keywords = "detent_world_get_collider_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetColliderCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every collider, body by body, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Colliders (Detent World)", Keywords = "detent_world_get_colliders", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentCollider> GetColliders(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Material (Detent World)", Keywords = "detent_world_set_material", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Material", AdvancedDisplay = "World"))
	static bool SetMaterial(const UObject* WorldContextObject, int32 Number, const FDetentMaterial& Material, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the material with a number is defined.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Has Material (Detent World)", Keywords = "detent_world_has_material", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool HasMaterial(const UObject* WorldContextObject, int32 Number, FDetentWorld World = FDetentWorld());

	/**
	 * The material with a number, or Status.NotFound.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Material (Detent World)", Keywords = "detent_world_get_material", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentMaterial GetMaterial(const UObject* WorldContextObject, int32 Number, FDetentWorld World = FDetentWorld());

	/**
	 * Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Remove Material (Detent World)", Keywords = "detent_world_remove_material", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool RemoveMaterial(const UObject* WorldContextObject, int32 Number, FDetentWorld World = FDetentWorld());

	/**
	 * The numbers of the defined materials, in order.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Materials (Detent World)", Keywords = "detent_world_get_materials", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<int32> GetMaterials(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Sets what contacts between two material numbers have, in either order and whether those are defined or not. One
	 * of them may be 0, for colliders without a material.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Material Pair (Detent World)", Keywords = "detent_world_set_material_pair", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pair", AdvancedDisplay = "World"))
	static bool SetMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, const FDetentMaterialPair& Pair, FDetentWorld World = FDetentWorld());

	/**
	 * Whether anything has been set for two material numbers.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Has Material Pair (Detent World)", Keywords = "detent_world_has_material_pair", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool HasMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, FDetentWorld World = FDetentWorld());

	/**
	 * What has been set for two material numbers, or Status.NotFound.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Material Pair (Detent World)", Keywords = "detent_world_get_material_pair", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentMaterialPair GetMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, FDetentWorld World = FDetentWorld());

	/**
	 * Lets two materials combine by their rules again.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Remove Material Pair (Detent World)", Keywords = "detent_world_remove_material_pair", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool RemoveMaterialPair(const UObject* WorldContextObject, int32 First, int32 Second, FDetentWorld World = FDetentWorld());

	/**
	 * The pairs of numbers that have values of their own, in order.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Material Pairs (Detent World)", Keywords = "detent_world_get_material_pairs", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentMaterialNumbers> GetMaterialPairs(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Awake Body Count (Detent World)", Keywords = "detent_world_get_awake_body_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetAwakeBodyCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
	 * come back with a restore.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Events (Detent World)", Keywords = "detent_world_get_events", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentEvent> GetEvents(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Finds the contacts of the next step, and pauses. World.Step finishes it; a restore, a load or another call of
	 * this one abandons it.
	 *
	 * Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and those
	 * that still exist keep what was set for them.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Begin Step (Detent World)", Keywords = "detent_world_begin_step", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentStepPause BeginStep(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
	 * Status.WrongState.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Step Contacts (Detent World)", Keywords = "detent_world_get_step_contacts", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentStepContact> GetStepContacts(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Writes back any of the contacts that World.GetStepContacts gave, in any order. If any is refused, none is set.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Step Contacts (Detent World)", Keywords = "detent_world_set_step_contacts", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Contacts", AdvancedDisplay = "World"))
	static bool SetStepContacts(const UObject* WorldContextObject, const TArray<FDetentStepContact>& Contacts, FDetentWorld World = FDetentWorld());

	/**
	 * Adds a force field, and wakes the bodies that it reaches.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Field (Detent World)", Keywords = "detent_world_create_field", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static FDetentField CreateField(const UObject* WorldContextObject, const FDetentFieldDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
	 * ignored.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Field For Bodies (Detent World)", Keywords = "detent_world_create_field_for_bodies", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies,Def", AdvancedDisplay = "World"))
	static FDetentField CreateFieldForBodies(const UObject* WorldContextObject, const TArray<FDetentBody>& Bodies, const FDetentFieldDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * How many force fields the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Field Count (Detent World)", Keywords = "detent_world_get_field_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetFieldCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every force field, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Fields (Detent World)", Keywords = "detent_world_get_fields", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentField> GetFields(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
	 * else has the type's defaults.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Joint Def At (Detent World)", Keywords = "detent_world_get_joint_def_at", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Point,Axis", AdvancedDisplay = "World"))
	static FDetentJointDef GetJointDefAt(const UObject* WorldContextObject, EDetentJointType JointType, FDetentBody BodyA, FDetentBody BodyB, const FDetentVec3& Point, const FDetentVec3& Axis, FDetentWorld World = FDetentWorld());

	/**
	 * Joins two bodies.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Joint (Detent World)", Keywords = "detent_world_create_joint", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static FDetentJoint CreateJoint(const UObject* WorldContextObject, const FDetentJointDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * How many joints the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Joint Count (Detent World)", Keywords = "detent_world_get_joint_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetJointCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every joint, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Joints (Detent World)", Keywords = "detent_world_get_joints", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentJoint> GetJoints(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next
	 * step or move gets it out.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Character (Detent World)", Keywords = "detent_world_create_character", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static FDetentCharacter CreateCharacter(const UObject* WorldContextObject, const FDetentCharacterDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * How many characters the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Character Count (Detent World)", Keywords = "detent_world_get_character_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetCharacterCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every character, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Characters (Detent World)", Keywords = "detent_world_get_characters", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentCharacter> GetCharacters(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The vehicle
	 * starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the body moves.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Vehicle (Detent World)", Keywords = "detent_world_create_vehicle", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Wheels,Axles,Def", AdvancedDisplay = "World"))
	static FDetentVehicle CreateVehicle(const UObject* WorldContextObject, const TArray<FDetentWheelDef>& Wheels, const TArray<FDetentAxleDef>& Axles, const FDetentVehicleDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box
	 * around them, tuned to the body's mass and size and to the world's gravity.
	 *
	 * Forward and Up are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
	 * rear left and rear right.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Car (Detent World)", Keywords = "detent_world_create_car", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Forward,Up", AdvancedDisplay = "World"))
	static FDetentVehicle CreateCar(const UObject* WorldContextObject, FDetentBody Chassis, const FDetentVec3& Forward, const FDetentVec3& Up, FDetentWorld World = FDetentWorld());

	/**
	 * How many vehicles the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Vehicle Count (Detent World)", Keywords = "detent_world_get_vehicle_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetVehicleCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every vehicle, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Vehicles (Detent World)", Keywords = "detent_world_get_vehicles", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentVehicle> GetVehicles(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
	 *
	 * Its bones collide with each other, apart from those that are joined or that overlap at rest.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Ragdoll (Detent World)", Keywords = "detent_world_create_ragdoll", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static FDetentRagdoll CreateRagdoll(const UObject* WorldContextObject, FDetentSkeleton Skeleton, const FDetentRagdollDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * How many ragdolls the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Ragdoll Count (Detent World)", Keywords = "detent_world_get_ragdoll_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetRagdollCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every ragdoll, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Ragdolls (Detent World)", Keywords = "detent_world_get_ragdolls", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentRagdoll> GetRagdolls(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Adds a clip, which any number of ragdolls can play with Ragdoll.SetLayers. The keyframes may be in any order. A
	 * bone without any is left as it is.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Clip (Detent World)", Keywords = "detent_world_create_clip", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Keyframes,Def", AdvancedDisplay = "World"))
	static FDetentClip CreateClip(const UObject* WorldContextObject, const TArray<FDetentKeyframe>& Keyframes, const FDetentClipDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * How many clips the world has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Clip Count (Detent World)", Keywords = "detent_world_get_clip_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetClipCount(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Every clip, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Clips (Detent World)", Keywords = "detent_world_get_clips", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentClip> GetClips(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on
	 * its way out.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether anything was found.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Cast Ray (Detent World)", Keywords = "detent_world_cast_ray trace sweep", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Ray,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static bool CastRay(const UObject* WorldContextObject, const FDetentRay& Ray, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World = FDetentWorld());

	/**
	 * Whether World.CastRay would hit anything. It is quicker, since it stops at whatever it finds first.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Cast Ray Any (Detent World)", Keywords = "detent_world_cast_ray_any trace sweep", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Ray,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static bool CastRayAny(const UObject* WorldContextObject, const FDetentRay& Ray, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
	 * part.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Cast Ray All (Detent World)", Keywords = "detent_world_cast_ray_all trace sweep", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Ray,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static TArray<FDetentHit> CastRayAll(const UObject* WorldContextObject, const FDetentRay& Ray, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * The first hit of each ray. That of one which misses has IsHit off.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Cast Rays (Detent World)", Keywords = "detent_world_cast_rays trace sweep", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Rays,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static TArray<FDetentHit> CastRays(const UObject* WorldContextObject, const TArray<FDetentRay>& Rays, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * What a shape first touches, if anything, as its origin moves along Path without turning. It may be any shape but
	 * a plane.
	 *
	 * An overlap at the start is a hit at distance 0, with a Depth. A shape that only touches something there hits it
	 * if it moves towards it.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether anything was found.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Cast Shape (Detent World)", Keywords = "detent_world_cast_shape trace sweep", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Rotation,Path,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static bool CastShape(const UObject* WorldContextObject, FDetentShape Shape, const FDetentQuat& Rotation, const FDetentRay& Path, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World = FDetentWorld());

	/**
	 * As World.CastShape, with the first touch of every collider on the path: by depth, distance and collider.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Cast Shape All (Detent World)", Keywords = "detent_world_cast_shape_all trace sweep", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Rotation,Path,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static TArray<FDetentHit> CastShapeAll(const UObject* WorldContextObject, FDetentShape Shape, const FDetentQuat& Rotation, const FDetentRay& Path, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Overlap Point (Detent World)", Keywords = "detent_world_overlap_point", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Point,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static TArray<FDetentOverlap> OverlapPoint(const UObject* WorldContextObject, const FDetentVec3& Point, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * As World.OverlapShape, for a box of any size along the world's axes.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Overlap Box (Detent World)", Keywords = "detent_world_overlap_box", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Min,Max,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static TArray<FDetentOverlap> OverlapBox(const UObject* WorldContextObject, const FDetentVec3& Min, const FDetentVec3& Max, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Overlap Shape (Detent World)", Keywords = "detent_world_overlap_shape", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static TArray<FDetentOverlap> OverlapShape(const UObject* WorldContextObject, FDetentShape Shape, const FDetentPose& Pose, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * The nearest point of any collider's surface, if one is within MaxDistance. From inside a solid it has a Depth.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether anything was found.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Closest Point (Detent World)", Keywords = "detent_world_get_closest_point", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Point,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static bool GetClosestPoint(const UObject* WorldContextObject, const FDetentVec3& Point, FDetentFix128 MaxDistance, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World = FDetentWorld());

	/**
	 * As World.GetClosestPoint, from a shape. Its own nearest point is along the hit's normal, by the distance less
	 * the depth.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether anything was found.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Closest To Shape (Detent World)", Keywords = "detent_world_get_closest_to_shape", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static bool GetClosestToShape(const UObject* WorldContextObject, FDetentShape Shape, const FDetentPose& Pose, FDetentFix128 MaxDistance, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentHit& Found, FDetentWorld World = FDetentWorld());

	/**
	 * Saves the world's state in a new checkpoint.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Checkpoint (Detent World)", Keywords = "detent_world_create_checkpoint", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCheckpoint CreateCheckpoint(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Saves the world's state over an old checkpoint, and reuses its memory.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Save Checkpoint (Detent World)", Keywords = "detent_world_save_checkpoint", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SaveCheckpoint(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint, FDetentWorld World = FDetentWorld());

	/**
	 * Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and
	 * lanes stay as set.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Restore Checkpoint (Detent World)", Keywords = "detent_world_restore_checkpoint", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool RestoreCheckpoint(const UObject* WorldContextObject, FDetentCheckpoint Checkpoint, FDetentWorld World = FDetentWorld());

	/**
	 * The world's whole state as bytes, meshes included.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Save Snapshot (Detent World)", Keywords = "detent_world_save_snapshot", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<uint8> SaveSnapshot(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * A snapshot that also carries attachments, which Snapshot.GetAttachment reads back.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Save Snapshot With Attachments (Detent World)", Keywords = "detent_world_save_snapshot_with_attachments", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<uint8> SaveSnapshotWithAttachments(const UObject* WorldContextObject, FDetentAttachments Attachments, FDetentWorld World = FDetentWorld());

	/**
	 * A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Save Snapshot Without Geometry (Detent World)", Keywords = "detent_world_save_snapshot_without_geometry", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<uint8> SaveSnapshotWithoutGeometry(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * A snapshot with attachments that leaves the Known geometry to its hashes, and embeds the rest.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Save Snapshot Without (Detent World)", Keywords = "detent_world_save_snapshot_without", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<uint8> SaveSnapshotWithout(const UObject* WorldContextObject, FDetentGeometryLibrary Known, FDetentAttachments Attachments, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
	 *
	 * A snapshot from a build with another semantics id loads without its cached contacts, so it goes on plausibly,
	 * but not with the bits that it would have had.
	 *
	 * Geometry that the snapshot leaves out is taken from the world as it is now.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Load Snapshot (Detent World)", Keywords = "detent_world_load_snapshot", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Snapshot", AdvancedDisplay = "World"))
	static bool LoadSnapshot(const UObject* WorldContextObject, const TArray<uint8>& Snapshot, FDetentWorld World = FDetentWorld());

	/**
	 * As World.LoadSnapshot, but it also takes geometry from a library.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Load Snapshot With Geometry (Detent World)", Keywords = "detent_world_load_snapshot_with_geometry", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Snapshot", AdvancedDisplay = "World"))
	static bool LoadSnapshotWithGeometry(const UObject* WorldContextObject, const TArray<uint8>& Snapshot, FDetentGeometryLibrary Library, FDetentWorld World = FDetentWorld());

	/**
	 * The game's own bytes, such as scores. A new world has none.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Game Data (Detent World)", Keywords = "detent_world_get_game_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<uint8> GetGameData(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
	 * uninitialised padding, and nothing else that differs between peers.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Game Data (Detent World)", Keywords = "detent_world_set_game_data", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bytes", AdvancedDisplay = "World"))
	static bool SetGameData(const UObject* WorldContextObject, const TArray<uint8>& Bytes, FDetentWorld World = FDetentWorld());

	/**
	 * Creates a library of the geometry that the world's colliders use. It is shared, not copied.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Create Geometry Library (Detent World)", Keywords = "detent_world_create_geometry_library", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentGeometryLibrary CreateGeometryLibrary(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The first body with this UserData. If there is none, the handle is zero, and so not valid. It looks through them
	 * all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Body (Detent World)", Keywords = "detent_world_find_body", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBody FindBody(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * The first collider with this UserData. If there is none, the handle is zero, and so not valid. It looks through
	 * them all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Collider (Detent World)", Keywords = "detent_world_find_collider", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCollider FindCollider(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * The first joint with this UserData. If there is none, the handle is zero, and so not valid. It looks through
	 * them all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Joint (Detent World)", Keywords = "detent_world_find_joint", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentJoint FindJoint(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * The first force field with this UserData. If there is none, the handle is zero, and so not valid. It looks
	 * through them all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Field (Detent World)", Keywords = "detent_world_find_field", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentField FindField(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * The first character with this UserData. If there is none, the handle is zero, and so not valid. It looks through
	 * them all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Character (Detent World)", Keywords = "detent_world_find_character", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCharacter FindCharacter(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * The first vehicle with this UserData. If there is none, the handle is zero, and so not valid. It looks through
	 * them all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Vehicle (Detent World)", Keywords = "detent_world_find_vehicle", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVehicle FindVehicle(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * The first ragdoll with this UserData. If there is none, the handle is zero, and so not valid. It looks through
	 * them all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Ragdoll (Detent World)", Keywords = "detent_world_find_ragdoll", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentRagdoll FindRagdoll(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * The first clip with this UserData. If there is none, the handle is zero, and so not valid. It looks through them
	 * all, so keep the handle.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Find Clip (Detent World)", Keywords = "detent_world_find_clip", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentClip FindClip(const UObject* WorldContextObject, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance. Cause says
	 * who spawns it, such as a player's number or another key. One cause can spawn several in a tick.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Spawn (Detent World)", Keywords = "detent_world_spawn", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose", AdvancedDisplay = "World"))
	static int64 Spawn(const UObject* WorldContextObject, FDetentPrefab Prefab, const FDetentPose& Pose, int64 Cause, FDetentWorld World = FDetentWorld());

	/**
	 * Removes all that is left of the instance that a key belongs to, and tells whether there was anything.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Despawn (Detent World)", Keywords = "detent_world_despawn", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Despawn(const UObject* WorldContextObject, int64 Key, FDetentWorld World = FDetentWorld());

	/**
	 * The instances that have a body or a force field in the world, in rising order. Make and destroy views by this
	 * list, since a rollback or a snapshot may change it.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Instances (Detent World)", Keywords = "detent_world_get_instances", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<int64> GetInstances(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The lines that show a world as it is now. Equal worlds give equal lines.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Debug Lines (Detent World)", Keywords = "detent_world_get_debug_lines", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Settings", AdvancedDisplay = "World"))
	static TArray<FDetentDebugLine> GetDebugLines(const UObject* WorldContextObject, const FDetentDebugDrawSettings& Settings, FDetentWorld World = FDetentWorld());

	/**
	 * The points that go with those lines, such as contacts, anchors and centres of mass.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Debug Points (Detent World)", Keywords = "detent_world_get_debug_points", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Settings", AdvancedDisplay = "World"))
	static TArray<FDetentDebugPoint> GetDebugPoints(const UObject* WorldContextObject, const FDetentDebugDrawSettings& Settings, FDetentWorld World = FDetentWorld());

	/**
	 * The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every
	 * peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Body Loads (Detent World)", Keywords = "detent_world_get_body_loads", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentBodyLoad> GetBodyLoads(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Energy (Detent World)", Keywords = "detent_world_get_energy", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentEnergy GetEnergy(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Counts what the world holds, in one pass over its bodies, pairs and joints.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Counters (Detent World)", Keywords = "detent_world_get_counters", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCounters GetCounters(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Measures the world's memory, in one pass over all that it holds.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Memory Usage (Detent World)", Keywords = "detent_world_get_memory_usage", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentMemoryUsage GetMemoryUsage(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the world's steps are being timed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Is Profiling (Detent World)", Keywords = "detent_world_is_profiling", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsProfiling(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping
	 * keeps the profile.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Set Profiling (Detent World)", Keywords = "detent_world_set_profiling", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetProfiling(const UObject* WorldContextObject, bool bEnabled, FDetentWorld World = FDetentWorld());

	/**
	 * The time of all the steps that were timed since the last World.ResetProfile, repeats after a restore too.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Get Profile (Detent World)", Keywords = "detent_world_get_profile", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentProfile GetProfile(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * The time of each phase in those steps, roughly in the order in which a step takes them.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Get Phase Times (Detent World)", Keywords = "detent_world_get_phase_times", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentPhaseTime> GetPhaseTimes(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/**
	 * Sets the profile back to zero.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|World", meta = (DisplayName = "Reset Profile (Detent World)", Keywords = "detent_world_reset_profile", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool ResetProfile(const UObject* WorldContextObject, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Equal (Detent World)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentWorld& Left, const FDetentWorld& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|World", meta = (DisplayName = "Not Equal (Detent World)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentWorld& Left, const FDetentWorld& Right);
};

/** The nodes of the category Detent|Body. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentBodyNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a body, with its colliders and its joints.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Remove (Detent Body)", Keywords = "detent_body_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the body exists in its world: it was created, and has not been removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Is Valid (Detent Body)", Keywords = "detent_body_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * All of a body as it is now. Change fields and pass it to Body.SetDef.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Def (Detent Body)", Keywords = "detent_body_get_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBodyDef GetDef(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Changes anything about a body, even its type. A change of type drops its pending forces or target.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Set Def (Detent Body)", Keywords = "detent_body_set_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetDef(const UObject* WorldContextObject, FDetentBody Body, const FDetentBodyDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Where a body is and how it moves.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get State (Detent Body)", Keywords = "detent_body_get_state", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBodyState GetState(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Where a body's origin is, and how it is turned.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Pose (Detent Body)", Keywords = "detent_body_get_pose", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentPose GetPose(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they are.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Set Pose (Detent Body)", Keywords = "detent_body_set_pose", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose", AdvancedDisplay = "World"))
	static bool SetPose(const UObject* WorldContextObject, FDetentBody Body, const FDetentPose& Pose, FDetentWorld World = FDetentWorld());

	/**
	 * The velocity of a body's centre of mass, in m/s.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Velocity (Detent Body)", Keywords = "detent_body_get_velocity", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVec3 GetVelocity(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Set Velocity (Detent Body)", Keywords = "detent_body_set_velocity", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Velocity", AdvancedDisplay = "World"))
	static bool SetVelocity(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Velocity, FDetentWorld World = FDetentWorld());

	/**
	 * A body's angular velocity, in rad/s about the world's axes.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Angular Velocity (Detent Body)", Keywords = "detent_body_get_angular_velocity", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVec3 GetAngularVelocity(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Set Angular Velocity (Detent Body)", Keywords = "detent_body_set_angular_velocity", WorldContext = "WorldContextObject", AutoCreateRefTerm = "AngularVelocity", AdvancedDisplay = "World"))
	static bool SetAngularVelocity(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& AngularVelocity, FDetentWorld World = FDetentWorld());

	/**
	 * A body's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get User Data (Detent Body)", Keywords = "detent_body_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Mass Properties (Detent Body)", Keywords = "detent_body_get_mass_properties", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentMassProperties GetMassProperties(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * A body's colliders, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Get Colliders (Detent Body)", Keywords = "detent_body_get_colliders", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentCollider> GetColliders(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * A body's joints, in an order that is the same on every peer.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Get Joints (Detent Body)", Keywords = "detent_body_get_joints", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentJoint> GetJoints(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces add
	 * up.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Apply Force (Detent Body)", Keywords = "detent_body_apply_force add", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Force", AdvancedDisplay = "World"))
	static bool ApplyForce(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Force, FDetentWorld World = FDetentWorld());

	/**
	 * Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Apply Force At Point (Detent Body)", Keywords = "detent_body_apply_force_at_point add", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Force,Point", AdvancedDisplay = "World"))
	static bool ApplyForceAtPoint(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Force, const FDetentVec3& Point, FDetentWorld World = FDetentWorld());

	/**
	 * Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Apply Torque (Detent Body)", Keywords = "detent_body_apply_torque add", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Torque", AdvancedDisplay = "World"))
	static bool ApplyTorque(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Torque, FDetentWorld World = FDetentWorld());

	/**
	 * Changes a dynamic body's momentum at once, in N s along the world's axes.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Apply Impulse (Detent Body)", Keywords = "detent_body_apply_impulse add", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Impulse", AdvancedDisplay = "World"))
	static bool ApplyImpulse(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Impulse, FDetentWorld World = FDetentWorld());

	/**
	 * Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Apply Impulse At Point (Detent Body)", Keywords = "detent_body_apply_impulse_at_point add", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Impulse,Point", AdvancedDisplay = "World"))
	static bool ApplyImpulseAtPoint(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Impulse, const FDetentVec3& Point, FDetentWorld World = FDetentWorld());

	/**
	 * Changes a dynamic body's angular momentum at once, in N m s about the world's axes.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Apply Angular Impulse (Detent Body)", Keywords = "detent_body_apply_angular_impulse add", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Impulse", AdvancedDisplay = "World"))
	static bool ApplyAngularImpulse(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Impulse, FDetentWorld World = FDetentWorld());

	/**
	 * How fast a point in the world's frame moves if it is fixed to a body, in m/s.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Velocity At Point (Detent Body)", Keywords = "detent_body_get_velocity_at_point", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Point", AdvancedDisplay = "World"))
	static FDetentVec3 GetVelocityAtPoint(const UObject* WorldContextObject, FDetentBody Body, const FDetentVec3& Point, FDetentWorld World = FDetentWorld());

	/**
	 * Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
	 *
	 * It arrives exactly, and stays there until it is given another target or a velocity.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Set Kinematic Target (Detent Body)", Keywords = "detent_body_set_kinematic_target", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Target", AdvancedDisplay = "World"))
	static bool SetKinematicTarget(const UObject* WorldContextObject, FDetentBody Body, const FDetentPose& Target, FDetentWorld World = FDetentWorld());

	/**
	 * Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they
	 * are.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Create Collider (Detent Body)", Keywords = "detent_body_create_collider", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static FDetentCollider CreateCollider(const UObject* WorldContextObject, FDetentBody Body, FDetentShape Shape, const FDetentColliderDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Set Ignoring (Detent Body)", Keywords = "detent_body_set_ignoring", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetIgnoring(const UObject* WorldContextObject, FDetentBody Body, FDetentBody Other, bool bIgnoring, FDetentWorld World = FDetentWorld());

	/**
	 * Whether two bodies have been set to ignore each other.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Is Ignoring (Detent Body)", Keywords = "detent_body_is_ignoring", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsIgnoring(const UObject* WorldContextObject, FDetentBody Body, FDetentBody Other, FDetentWorld World = FDetentWorld());

	/**
	 * Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Is Sleeping (Detent Body)", Keywords = "detent_body_is_sleeping", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsSleeping(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Wake (Detent Body)", Keywords = "detent_body_wake", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Wake(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep
	 * with all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
	 *
	 * Changing the body wakes it, so call this last.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Put To Sleep (Detent Body)", Keywords = "detent_body_put_to_sleep", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool PutToSleep(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Get Contacts (Detent Body)", Keywords = "detent_body_get_contacts", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentContact> GetContacts(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * The sum of the forces of a body's contacts on it, in N.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Contact Force (Detent Body)", Keywords = "detent_body_get_contact_force", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVec3 GetContactForce(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * The character that a body belongs to. If there is none, the handle is zero, and so not valid.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Character (Detent Body)", Keywords = "detent_body_get_character", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCharacter GetCharacter(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Ragdoll (Detent Body)", Keywords = "detent_body_get_ragdoll", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentRagdoll GetRagdoll(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * The index of a body's bone in its ragdoll. If it belongs to none, that is Status.NotFound.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Find Bone (Detent Body)", Keywords = "detent_body_find_bone", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 FindBone(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * The earliest Collider.GetTimeOfImpact between the colliders of two bodies, without their sensors.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether anything was found.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Get Time Of Impact (Detent Body)", Keywords = "detent_body_get_time_of_impact", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool GetTimeOfImpact(const UObject* WorldContextObject, FDetentBody First, FDetentBody Second, FDetentFix128 MaxTime, FDetentImpact& Found, FDetentWorld World = FDetentWorld());

	/**
	 * The first hit of each beam of a lidar on a body, row by row. That of one which misses has IsHit off. It does not
	 * see that body.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Scan Lidar (Detent Body)", Keywords = "detent_body_scan_lidar", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Lidar,Filter,IgnoredBodies", AdvancedDisplay = "IgnoredBodies,World"))
	static TArray<FDetentHit> ScanLidar(const UObject* WorldContextObject, FDetentBody Body, const FDetentLidar& Lidar, const FDetentQueryFilter& Filter, const TArray<FDetentBody>& IgnoredBodies, FDetentWorld World = FDetentWorld());

	/**
	 * What Body.ReadImu will need to know of this tick.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Get Imu Sample (Detent Body)", Keywords = "detent_body_get_imu_sample", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentImuSample GetImuSample(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * What an inertial sensor at Mount, in a body's frame, has felt since a sample of an earlier tick.
	 *
	 * It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Read Imu (Detent Body)", Keywords = "detent_body_read_imu", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Mount,Previous", AdvancedDisplay = "World"))
	static FDetentImuReading ReadImu(const UObject* WorldContextObject, FDetentBody Body, const FDetentPose& Mount, const FDetentImuSample& Previous, FDetentWorld World = FDetentWorld());

	/**
	 * What touched a body in the last step, or when it fell asleep.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Read Contact Sensor (Detent Body)", Keywords = "detent_body_read_contact_sensor", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentContactReading ReadContactSensor(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * The game's own bytes on a body, such as its health. A new body has none.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Get Game Data (Detent Body)", Keywords = "detent_body_get_game_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<uint8> GetGameData(const UObject* WorldContextObject, FDetentBody Body, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces the game's own bytes on a body, by the rules of World.SetGameData. They go when the body does.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body", meta = (DisplayName = "Set Game Data (Detent Body)", Keywords = "detent_body_set_game_data", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bytes", AdvancedDisplay = "World"))
	static bool SetGameData(const UObject* WorldContextObject, FDetentBody Body, const TArray<uint8>& Bytes, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Equal (Detent Body)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentBody& Left, const FDetentBody& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body", meta = (DisplayName = "Not Equal (Detent Body)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentBody& Left, const FDetentBody& Right);
};

/** The nodes of the category Detent|Collider. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentColliderNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a collider from its body.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Collider", meta = (DisplayName = "Remove (Detent Collider)", Keywords = "detent_collider_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the collider exists in its world: it was created, and has not been removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Is Valid (Detent Collider)", Keywords = "detent_collider_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World = FDetentWorld());

	/**
	 * The body that a collider is fixed to.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Get Body (Detent Collider)", Keywords = "detent_collider_get_body", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBody GetBody(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World = FDetentWorld());

	/**
	 * All of a collider but its shape. Change fields and pass it to Collider.SetDef.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Get Def (Detent Collider)", Keywords = "detent_collider_get_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentColliderDef GetDef(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World = FDetentWorld());

	/**
	 * Changes anything about a collider but its shape.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Collider", meta = (DisplayName = "Set Def (Detent Collider)", Keywords = "detent_collider_set_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetDef(const UObject* WorldContextObject, FDetentCollider Collider, const FDetentColliderDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Creates a copy of a collider's shape.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return It lasts until its Destroy node runs, or the level ends.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Collider", meta = (DisplayName = "Copy Shape (Detent Collider)", Keywords = "detent_collider_copy_shape", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentShape CopyShape(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World = FDetentWorld());

	/**
	 * Gives a collider a copy of another shape.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Collider", meta = (DisplayName = "Set Shape (Detent Collider)", Keywords = "detent_collider_set_shape", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetShape(const UObject* WorldContextObject, FDetentCollider Collider, FDetentShape Shape, FDetentWorld World = FDetentWorld());

	/**
	 * A collider's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Get User Data (Detent Collider)", Keywords = "detent_collider_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World = FDetentWorld());

	/**
	 * Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Collider", meta = (DisplayName = "Set Ignoring (Detent Collider)", Keywords = "detent_collider_set_ignoring", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetIgnoring(const UObject* WorldContextObject, FDetentCollider Collider, FDetentCollider Other, bool bIgnoring, FDetentWorld World = FDetentWorld());

	/**
	 * Whether two colliders have been set to ignore each other.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Is Ignoring (Detent Collider)", Keywords = "detent_collider_is_ignoring", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsIgnoring(const UObject* WorldContextObject, FDetentCollider Collider, FDetentCollider Other, FDetentWorld World = FDetentWorld());

	/**
	 * The colliders that were in a trigger after the last step and still exist, in order.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Collider", meta = (DisplayName = "Get Trigger Overlaps (Detent Collider)", Keywords = "detent_collider_get_trigger_overlaps", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentCollider> GetTriggerOverlaps(const UObject* WorldContextObject, FDetentCollider Trigger, FDetentWorld World = FDetentWorld());

	/**
	 * Where two colliders are nearest to each other, whatever their layers.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Get Closest Points (Detent Collider)", Keywords = "detent_collider_get_closest_points", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentClosestPoints GetClosestPoints(const UObject* WorldContextObject, FDetentCollider First, FDetentCollider Second, FDetentWorld World = FDetentWorld());

	/**
	 * Where a collider and a shape are nearest to each other. The collider is the first of the two.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Get Closest Points To Shape (Detent Collider)", Keywords = "detent_collider_get_closest_points_to_shape", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose", AdvancedDisplay = "World"))
	static FDetentClosestPoints GetClosestPointsToShape(const UObject* WorldContextObject, FDetentCollider Collider, FDetentShape Shape, const FDetentPose& Pose, FDetentWorld World = FDetentWorld());

	/**
	 * When two colliders first touch within MaxTime seconds, if they do while their bodies keep their velocities.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether anything was found.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Collider", meta = (DisplayName = "Get Time Of Impact (Detent Collider)", Keywords = "detent_collider_get_time_of_impact", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool GetTimeOfImpact(const UObject* WorldContextObject, FDetentCollider First, FDetentCollider Second, FDetentFix128 MaxTime, FDetentImpact& Found, FDetentWorld World = FDetentWorld());

	/**
	 * What touched one collider, such as a foot, in the last step or when its body fell asleep.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Read Contact Sensor (Detent Collider)", Keywords = "detent_collider_read_contact_sensor", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentContactReading ReadContactSensor(const UObject* WorldContextObject, FDetentCollider Collider, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Equal (Detent Collider)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentCollider& Left, const FDetentCollider& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Collider", meta = (DisplayName = "Not Equal (Detent Collider)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentCollider& Left, const FDetentCollider& Right);
};

/** The nodes of the category Detent|Joint. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentJointNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a joint.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint", meta = (DisplayName = "Remove (Detent Joint)", Keywords = "detent_joint_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the joint exists in its world: it was created, and has not been removed. A broken one counts.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Is Valid (Detent Joint)", Keywords = "detent_joint_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/**
	 * All of a joint as it is now. Change fields and pass it to Joint.SetDef.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Get Def (Detent Joint)", Keywords = "detent_joint_get_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentJointDef GetDef(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/**
	 * Changes anything about a joint, even its type or its bodies.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint", meta = (DisplayName = "Set Def (Detent Joint)", Keywords = "detent_joint_set_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetDef(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentJointDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * A joint's position, its speed, and the force that it carried in the last step.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Get State (Detent Joint)", Keywords = "detent_joint_get_state", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentJointState GetState(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/**
	 * A joint's Motor.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Get Motor (Detent Joint)", Keywords = "detent_joint_get_motor", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentMotor GetMotor(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/**
	 * Changes a joint's Motor.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint", meta = (DisplayName = "Set Motor (Detent Joint)", Keywords = "detent_joint_set_motor", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Motor", AdvancedDisplay = "World"))
	static bool SetMotor(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentMotor& Motor, FDetentWorld World = FDetentWorld());

	/**
	 * A joint's RotationMotor.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Get Rotation Motor (Detent Joint)", Keywords = "detent_joint_get_rotation_motor", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentRotationMotor GetRotationMotor(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/**
	 * Changes a joint's RotationMotor.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint", meta = (DisplayName = "Set Rotation Motor (Detent Joint)", Keywords = "detent_joint_set_rotation_motor", WorldContext = "WorldContextObject", AutoCreateRefTerm = "RotationMotor", AdvancedDisplay = "World"))
	static bool SetRotationMotor(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentRotationMotor& RotationMotor, FDetentWorld World = FDetentWorld());

	/**
	 * Gives a joint Limits, or changes them.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint", meta = (DisplayName = "Set Limits (Detent Joint)", Keywords = "detent_joint_set_limits", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Limits", AdvancedDisplay = "World"))
	static bool SetLimits(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentJointLimits& Limits, FDetentWorld World = FDetentWorld());

	/**
	 * Takes a joint's Limits away.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint", meta = (DisplayName = "Clear Limits (Detent Joint)", Keywords = "detent_joint_clear_limits", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool ClearLimits(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/**
	 * Moves a mouse joint's first anchor to a point of the world.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint", meta = (DisplayName = "Set Target (Detent Joint)", Keywords = "detent_joint_set_target", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Point", AdvancedDisplay = "World"))
	static bool SetTarget(const UObject* WorldContextObject, FDetentJoint Joint, const FDetentVec3& Point, FDetentWorld World = FDetentWorld());

	/**
	 * A joint's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Get User Data (Detent Joint)", Keywords = "detent_joint_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentJoint Joint, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Equal (Detent Joint)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentJoint& Left, const FDetentJoint& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint", meta = (DisplayName = "Not Equal (Detent Joint)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentJoint& Left, const FDetentJoint& Right);
};

/** The nodes of the category Detent|Field. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentFieldNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a force field, and wakes the bodies that it reached.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Field", meta = (DisplayName = "Remove (Detent Field)", Keywords = "detent_field_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the force field exists in its world: it was created, and has neither been removed nor exploded.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Field", meta = (DisplayName = "Is Valid (Detent Field)", Keywords = "detent_field_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World = FDetentWorld());

	/**
	 * All of a force field but its list of bodies. Change fields and pass it to Field.SetDef.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Field", meta = (DisplayName = "Get Def (Detent Field)", Keywords = "detent_field_get_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentFieldDef GetDef(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World = FDetentWorld());

	/**
	 * Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes the
	 * bodies that the field reached before or reaches now.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Field", meta = (DisplayName = "Set Def (Detent Field)", Keywords = "detent_field_set_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetDef(const UObject* WorldContextObject, FDetentField Field, const FDetentFieldDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Whether a force field acts only on a list of bodies.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Field", meta = (DisplayName = "Is Limited To Bodies (Detent Field)", Keywords = "detent_field_is_limited_to_bodies", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsLimitedToBodies(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World = FDetentWorld());

	/**
	 * The bodies that a force field is limited to. It is also empty for one without a list.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Field", meta = (DisplayName = "Get Bodies (Detent Field)", Keywords = "detent_field_get_bodies", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentBody> GetBodies(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World = FDetentWorld());

	/**
	 * Makes a force field act on no other bodies than these. Stale handles are ignored.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Field", meta = (DisplayName = "Limit To Bodies (Detent Field)", Keywords = "detent_field_limit_to_bodies", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Bodies", AdvancedDisplay = "World"))
	static bool LimitToBodies(const UObject* WorldContextObject, FDetentField Field, const TArray<FDetentBody>& Bodies, FDetentWorld World = FDetentWorld());

	/**
	 * Drops a force field's list of bodies, so that only its region and its mask limit it.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Field", meta = (DisplayName = "Allow All Bodies (Detent Field)", Keywords = "detent_field_allow_all_bodies", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool AllowAllBodies(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World = FDetentWorld());

	/**
	 * A force field's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Field", meta = (DisplayName = "Get User Data (Detent Field)", Keywords = "detent_field_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentField Field, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Field", meta = (DisplayName = "Equal (Detent Field)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentField& Left, const FDetentField& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Field", meta = (DisplayName = "Not Equal (Detent Field)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentField& Left, const FDetentField& Right);
};

/** The nodes of the category Detent|Character. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentCharacterNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a character with its body. Removing that body does the same.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character", meta = (DisplayName = "Remove (Detent Character)", Keywords = "detent_character_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the character exists in its world: it was created, and has not been removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Is Valid (Detent Character)", Keywords = "detent_character_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
	 * velocities and targets that are given to it are ignored.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get Body (Detent Character)", Keywords = "detent_character_get_body", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBody GetBody(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get Collider (Detent Character)", Keywords = "detent_character_get_collider", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCollider GetCollider(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * All of a character as it is now. Change fields and pass it to Character.SetDef.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get Def (Detent Character)", Keywords = "detent_character_get_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCharacterDef GetDef(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * Changes anything about a character. Its feet stay where they are when its size changes.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character", meta = (DisplayName = "Set Def (Detent Character)", Keywords = "detent_character_set_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetDef(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentCharacterDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Where a character is, how it moves and what it stands on.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get State (Detent Character)", Keywords = "detent_character_get_state", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCharacterState GetState(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that
	 * it landed on. Their Distance and Depth are 0.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character", meta = (DisplayName = "Get Hits (Detent Character)", Keywords = "detent_character_get_hits", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentHit> GetHits(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * The input that a character was last given.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get Input (Detent Character)", Keywords = "detent_character_get_input", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentCharacterInput GetInput(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * Sets what a character's player holds down, for the next step and all after it. A character under
	 * CharacterControl.Manual heeds only Crouch.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character", meta = (DisplayName = "Set Input (Detent Character)", Keywords = "detent_character_set_input", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Input", AdvancedDisplay = "World"))
	static bool SetInput(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentCharacterInput& Input, FDetentWorld World = FDetentWorld());

	/**
	 * Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground
	 * unless Displacement goes up. The bodies that it runs into are pushed in the next step.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character", meta = (DisplayName = "Move (Detent Character)", Keywords = "detent_character_move", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Displacement", AdvancedDisplay = "World"))
	static FDetentCharacterMove Move(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentVec3& Displacement, FDetentWorld World = FDetentWorld());

	/**
	 * Where a character's feet are, and how it is turned.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get Pose (Detent Character)", Keywords = "detent_character_get_pose", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentPose GetPose(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity stays as it
	 * is.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character", meta = (DisplayName = "Set Pose (Detent Character)", Keywords = "detent_character_set_pose", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose", AdvancedDisplay = "World"))
	static bool SetPose(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentPose& Pose, FDetentWorld World = FDetentWorld());

	/**
	 * A character's velocity in the world, in m/s.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get Velocity (Detent Character)", Keywords = "detent_character_get_velocity", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVec3 GetVelocity(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/**
	 * Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character", meta = (DisplayName = "Set Velocity (Detent Character)", Keywords = "detent_character_set_velocity", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Velocity", AdvancedDisplay = "World"))
	static bool SetVelocity(const UObject* WorldContextObject, FDetentCharacter Character, const FDetentVec3& Velocity, FDetentWorld World = FDetentWorld());

	/**
	 * A character's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Get User Data (Detent Character)", Keywords = "detent_character_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentCharacter Character, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Equal (Detent Character)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentCharacter& Left, const FDetentCharacter& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character", meta = (DisplayName = "Not Equal (Detent Character)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentCharacter& Left, const FDetentCharacter& Right);
};

/** The nodes of the category Detent|Vehicle. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentVehicleNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Remove (Detent Vehicle)", Keywords = "detent_vehicle_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the vehicle exists in its world: it was created, and has not been removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Is Valid (Detent Vehicle)", Keywords = "detent_vehicle_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * The body that the wheels carry.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Chassis (Detent Vehicle)", Keywords = "detent_vehicle_get_chassis", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentBody GetChassis(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * A vehicle's settings. Change fields and pass them to Vehicle.SetDef.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Def (Detent Vehicle)", Keywords = "detent_vehicle_get_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVehicleDef GetDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the chassis,
	 * if anything did change.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Def (Detent Vehicle)", Keywords = "detent_vehicle_set_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, const FDetentVehicleDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Wheels (Detent Vehicle)", Keywords = "detent_vehicle_set_wheels", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Wheels,Axles", AdvancedDisplay = "World"))
	static bool SetWheels(const UObject* WorldContextObject, FDetentVehicle Vehicle, const TArray<FDetentWheelDef>& Wheels, const TArray<FDetentAxleDef>& Axles, FDetentWorld World = FDetentWorld());

	/**
	 * How many wheels a vehicle has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Wheel Count (Detent Vehicle)", Keywords = "detent_vehicle_get_wheel_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetWheelCount(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * One of a vehicle's wheels, by its index.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Wheel Def (Detent Vehicle)", Keywords = "detent_vehicle_get_wheel_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentWheelDef GetWheelDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Wheel, FDetentWorld World = FDetentWorld());

	/**
	 * Changes one of a vehicle's wheels.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Wheel Def (Detent Vehicle)", Keywords = "detent_vehicle_set_wheel_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetWheelDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Wheel, const FDetentWheelDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * How many axles a vehicle has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Axle Count (Detent Vehicle)", Keywords = "detent_vehicle_get_axle_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetAxleCount(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * One of a vehicle's axles, by its index.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Axle Def (Detent Vehicle)", Keywords = "detent_vehicle_get_axle_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentAxleDef GetAxleDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Axle, FDetentWorld World = FDetentWorld());

	/**
	 * Changes one of a vehicle's axles.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Axle Def (Detent Vehicle)", Keywords = "detent_vehicle_set_axle_def", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Def", AdvancedDisplay = "World"))
	static bool SetAxleDef(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Axle, const FDetentAxleDef& Def, FDetentWorld World = FDetentWorld());

	/**
	 * The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Get Torque Curve (Detent Vehicle)", Keywords = "detent_vehicle_get_torque_curve", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentTorquePoint> GetTorqueCurve(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them.
	 * Without any, there is no engine.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Torque Curve (Detent Vehicle)", Keywords = "detent_vehicle_set_torque_curve", WorldContext = "WorldContextObject", AutoCreateRefTerm = "TorqueCurve", AdvancedDisplay = "World"))
	static bool SetTorqueCurve(const UObject* WorldContextObject, FDetentVehicle Vehicle, const TArray<FDetentTorquePoint>& TorqueCurve, FDetentWorld World = FDetentWorld());

	/**
	 * A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
	 * 0.92.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Get Gear Ratios (Detent Vehicle)", Keywords = "detent_vehicle_get_gear_ratios", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentFix128> GetGearRatios(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces a vehicle's forward gears.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Gear Ratios (Detent Vehicle)", Keywords = "detent_vehicle_set_gear_ratios", WorldContext = "WorldContextObject", AutoCreateRefTerm = "GearRatios", AdvancedDisplay = "World"))
	static bool SetGearRatios(const UObject* WorldContextObject, FDetentVehicle Vehicle, const TArray<FDetentFix128>& GearRatios, FDetentWorld World = FDetentWorld());

	/**
	 * What the driver of a vehicle does.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Input (Detent Vehicle)", Keywords = "detent_vehicle_get_input", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVehicleInput GetInput(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * Sets what the driver does from now on. It wakes the chassis if the input is new.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Input (Detent Vehicle)", Keywords = "detent_vehicle_set_input", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Input", AdvancedDisplay = "World"))
	static bool SetInput(const UObject* WorldContextObject, FDetentVehicle Vehicle, const FDetentVehicleInput& Input, FDetentWorld World = FDetentWorld());

	/**
	 * A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Gear (Detent Vehicle)", Keywords = "detent_vehicle_get_gear", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetGear(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * Starts a shift to another gear. Automatic gears go on from there.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Set Gear (Detent Vehicle)", Keywords = "detent_vehicle_set_gear", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetGear(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Gear, FDetentWorld World = FDetentWorld());

	/**
	 * A vehicle's speed, engine and gear.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get State (Detent Vehicle)", Keywords = "detent_vehicle_get_state", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentVehicleState GetState(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * One wheel of a vehicle, by its index.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get Wheel State (Detent Vehicle)", Keywords = "detent_vehicle_get_wheel_state", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentWheelState GetWheelState(const UObject* WorldContextObject, FDetentVehicle Vehicle, int32 Wheel, FDetentWorld World = FDetentWorld());

	/**
	 * Every wheel of a vehicle, in order.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Vehicle", meta = (DisplayName = "Get Wheel States (Detent Vehicle)", Keywords = "detent_vehicle_get_wheel_states", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentWheelState> GetWheelStates(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/**
	 * A vehicle's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Get User Data (Detent Vehicle)", Keywords = "detent_vehicle_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentVehicle Vehicle, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Equal (Detent Vehicle)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentVehicle& Left, const FDetentVehicle& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Vehicle", meta = (DisplayName = "Not Equal (Detent Vehicle)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentVehicle& Left, const FDetentVehicle& Right);
};

/** The nodes of the category Detent|Ragdoll. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentRagdollNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the
	 * same.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Remove (Detent Ragdoll)", Keywords = "detent_ragdoll_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the ragdoll exists in its world: it was created, and has not been removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Is Valid (Detent Ragdoll)", Keywords = "detent_ragdoll_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Bones (Detent Ragdoll)", Keywords = "detent_ragdoll_get_bones", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentRagdollBone> GetBones(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Pose (Detent Ragdoll)", Keywords = "detent_ragdoll_get_pose", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentPose> GetPose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, FDetentWorld World = FDetentWorld());

	/**
	 * Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts, and
	 * rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Pose (Detent Ragdoll)", Keywords = "detent_ragdoll_set_pose", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose", AdvancedDisplay = "World"))
	static bool SetPose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, const TArray<FDetentPose>& Pose, FDetentWorld World = FDetentWorld());

	/**
	 * Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Velocity (Detent Ragdoll)", Keywords = "detent_ragdoll_set_velocity", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Velocity", AdvancedDisplay = "World"))
	static bool SetVelocity(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const FDetentVec3& Velocity, FDetentWorld World = FDetentWorld());

	/**
	 * A ragdoll's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get User Data (Detent Ragdoll)", Keywords = "detent_ragdoll_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * Changes a ragdoll's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set User Data (Detent Ragdoll)", Keywords = "detent_ragdoll_set_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetUserData(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int64 UserData, FDetentWorld World = FDetentWorld());

	/**
	 * How strongly a ragdoll follows its target now, and where its frame is.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Drive (Detent Ragdoll)", Keywords = "detent_ragdoll_get_drive", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentRagdollDrive GetDrive(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * Changes how strongly a ragdoll follows its target, and where its frame is.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Drive (Detent Ragdoll)", Keywords = "detent_ragdoll_set_drive", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Drive", AdvancedDisplay = "World"))
	static bool SetDrive(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const FDetentRagdollDrive& Drive, FDetentWorld World = FDetentWorld());

	/**
	 * A ragdoll's blend, from 0 for limp to 1 for fully animated.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Blend (Detent Ragdoll)", Keywords = "detent_ragdoll_get_blend", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentFix128 GetBlend(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * Sets a ragdoll's blend, and stops it fading.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Blend (Detent Ragdoll)", Keywords = "detent_ragdoll_set_blend", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool SetBlend(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentFix128 Blend, FDetentWorld World = FDetentWorld());

	/**
	 * A bone's muscle. Of the root's, only the Weight counts.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Muscle (Detent Ragdoll)", Keywords = "detent_ragdoll_get_muscle", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentMuscle GetMuscle(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Bone, FDetentWorld World = FDetentWorld());

	/**
	 * Changes a bone's muscle. A Weight of 0 lets that bone alone go limp.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Muscle (Detent Ragdoll)", Keywords = "detent_ragdoll_set_muscle", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Muscle", AdvancedDisplay = "World"))
	static bool SetMuscle(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Bone, const FDetentMuscle& Muscle, FDetentWorld World = FDetentWorld());

	/**
	 * The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
	 * goals. Unless it is anchored by a root that can move, the root is where its body is.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Target (Detent Ragdoll)", Keywords = "detent_ragdoll_get_target", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentPose> GetTarget(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, FDetentWorld World = FDetentWorld());

	/**
	 * The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Base Pose (Detent Ragdoll)", Keywords = "detent_ragdoll_get_base_pose", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentPose> GetBasePose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, FDetentWorld World = FDetentWorld());

	/**
	 * Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Base Pose (Detent Ragdoll)", Keywords = "detent_ragdoll_set_base_pose", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose", AdvancedDisplay = "World"))
	static bool SetBasePose(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, const TArray<FDetentPose>& Pose, FDetentWorld World = FDetentWorld());

	/**
	 * How many layers a ragdoll has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Layer Count (Detent Ragdoll)", Keywords = "detent_ragdoll_get_layer_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetLayerCount(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * One of a ragdoll's layers, with its time and weight as they are now.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Layer (Detent Ragdoll)", Keywords = "detent_ragdoll_get_layer", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentClipLayer GetLayer(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Index, FDetentWorld World = FDetentWorld());

	/**
	 * Changes one of a ragdoll's layers, and leaves the others playing.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Layer (Detent Ragdoll)", Keywords = "detent_ragdoll_set_layer", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Layer", AdvancedDisplay = "World"))
	static bool SetLayer(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Index, const FDetentClipLayer& Layer, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces the clips that a ragdoll plays. Each layer lies over those before it.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Layers (Detent Ragdoll)", Keywords = "detent_ragdoll_set_layers", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Layers", AdvancedDisplay = "World"))
	static bool SetLayers(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const TArray<FDetentClipLayer>& Layers, FDetentWorld World = FDetentWorld());

	/**
	 * How many goals of inverse kinematics a ragdoll has.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Ik Goal Count (Detent Ragdoll)", Keywords = "detent_ragdoll_get_ik_goal_count", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int32 GetIkGoalCount(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, FDetentWorld World = FDetentWorld());

	/**
	 * One of a ragdoll's goals.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Get Ik Goal (Detent Ragdoll)", Keywords = "detent_ragdoll_get_ik_goal", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentIkGoal GetIkGoal(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, int32 Index, FDetentWorld World = FDetentWorld());

	/**
	 * Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Set Ik Goals (Detent Ragdoll)", Keywords = "detent_ragdoll_set_ik_goals", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Goals", AdvancedDisplay = "World"))
	static bool SetIkGoals(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, const TArray<FDetentIkGoal>& Goals, FDetentWorld World = FDetentWorld());

	/**
	 * A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow.
	 * It changes nothing in the world.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Ragdoll", meta = (DisplayName = "Solve Ik (Detent Ragdoll)", Keywords = "detent_ragdoll_solve_ik", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose,Goal", AdvancedDisplay = "World"))
	static TArray<FDetentPose> SolveIk(const UObject* WorldContextObject, FDetentRagdoll Ragdoll, EDetentPoseSpace Space, const TArray<FDetentPose>& Pose, const FDetentIkGoal& Goal, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Equal (Detent Ragdoll)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentRagdoll& Left, const FDetentRagdoll& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Ragdoll", meta = (DisplayName = "Not Equal (Detent Ragdoll)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentRagdoll& Left, const FDetentRagdoll& Right);
};

/** The nodes of the category Detent|Clip. Units are metres, kilograms, seconds and radians. */
UCLASS()
class DETENT_API UDetentClipNodes : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * Removes a clip. The layers that play it become empty.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 * @return Whether it succeeded. If not, the log says why.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Clip", meta = (DisplayName = "Remove (Detent Clip)", Keywords = "detent_clip_remove destroy delete", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool Remove(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World = FDetentWorld());

	/**
	 * Whether the clip exists in its world: it was created, and has not been removed.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Clip", meta = (DisplayName = "Is Valid (Detent Clip)", Keywords = "detent_clip_is_valid", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static bool IsValid(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World = FDetentWorld());

	/**
	 * All of a clip but its keyframes.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Clip", meta = (DisplayName = "Get Def (Detent Clip)", Keywords = "detent_clip_get_def", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static FDetentClipDef GetDef(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World = FDetentWorld());

	/**
	 * A clip's keyframes, in order of bone and then of time.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Clip", meta = (DisplayName = "Get Keyframes (Detent Clip)", Keywords = "detent_clip_get_keyframes", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static TArray<FDetentKeyframe> GetKeyframes(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World = FDetentWorld());

	/**
	 * A pose in PoseSpace.Local, with the bones that a clip moves as it has them at a time in s.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Clip", meta = (DisplayName = "Sample (Detent Clip)", Keywords = "detent_clip_sample", WorldContext = "WorldContextObject", AutoCreateRefTerm = "Pose", AdvancedDisplay = "World"))
	static TArray<FDetentPose> Sample(const UObject* WorldContextObject, FDetentClip Clip, FDetentFix128 Time, const TArray<FDetentPose>& Pose, FDetentWorld World = FDetentWorld());

	/**
	 * A clip's UserData.
	 *
	 * @param World Leave it unwired for the runner's current world.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Clip", meta = (DisplayName = "Get User Data (Detent Clip)", Keywords = "detent_clip_get_user_data", WorldContext = "WorldContextObject", AdvancedDisplay = "World"))
	static int64 GetUserData(const UObject* WorldContextObject, FDetentClip Clip, FDetentWorld World = FDetentWorld());

	/** Whether the bits of the two are the same. */
	UFUNCTION(BlueprintPure, Category = "Detent|Clip", meta = (DisplayName = "Equal (Detent Clip)", CompactNodeTitle = "==", Keywords = "==", AutoCreateRefTerm = "Left,Right"))
	static bool Equal(const FDetentClip& Left, const FDetentClip& Right);

	/** Whether the bits of the two differ. */
	UFUNCTION(BlueprintPure, Category = "Detent|Clip", meta = (DisplayName = "Not Equal (Detent Clip)", CompactNodeTitle = "!=", Keywords = "!=", AutoCreateRefTerm = "Left,Right"))
	static bool NotEqual(const FDetentClip& Left, const FDetentClip& Right);
};
