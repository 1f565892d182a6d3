#pragma once

#include "Components/DetentAuthoredComponent.h"
#include "CoreMinimal.h"

#include "DetentCharacterComponent.generated.h"

/** A capsule that walks. As with Unreal's own character, the component is at the centre of the standing capsule. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentCharacterComponent : public UDetentMovingComponent
{
	GENERATED_BODY()

public:
	/** From its centre to the end of a cap. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 CapsuleHalfHeight = DetentFixed(88);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 CapsuleRadius = DetentFixed(34);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape", meta = (DetentUnit = "cm"))
	FDetentFix128 CrouchedHalfHeight = DetentFixed(60);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Shape")
	FDetentCollisionFilter Filter;

	/** Under manual control it heeds only crouching and Move, and does not fall. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking")
	EDetentCharacterControl Control = EDetentCharacterControl::Input;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "cm/s"))
	FDetentFix128 MaxWalkSpeed = DetentFixed(600);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "cm/s"))
	FDetentFix128 MaxWalkSpeedCrouched = DetentFixed(300);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "cm/s2"))
	FDetentFix128 MaxAcceleration = DetentFixed(4000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "cm"))
	FDetentFix128 MaxStepHeight = DetentFixed(45);

	/** How far it follows the ground down. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "cm"))
	FDetentFix128 SnapDistance = DetentFixed(50);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "deg"))
	FDetentFix128 WalkableFloorAngle = DetentFixed(45);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "kg"))
	FDetentFix128 Mass = DetentFixed(100);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Walking", meta = (DetentUnit = "kg cm/s2"))
	FDetentFix128 MaxPushForce = DetentFixed(50000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Jumping", meta = (DetentUnit = "cm/s"))
	FDetentFix128 JumpZVelocity = DetentFixed(420);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Jumping", meta = (DetentUnit = "cm/s2"))
	FDetentFix128 AirAcceleration = DetentFixed(1000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Jumping", meta = (DetentUnit = "cm/s"))
	FDetentFix128 MaxFallSpeed = DetentFixed(4000);

	/** How long after leaving the ground it can still jump. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Jumping", meta = (DetentUnit = "s"))
	FDetentFix128 CoyoteTime = DetentFixed(1, 10);

	/** How long before landing a press still counts. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Jumping", meta = (DetentUnit = "s"))
	FDetentFix128 JumpBufferTime = DetentFixed(1, 10);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Jumping")
	bool bOverrideGravity = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Jumping",
		meta = (DetentUnit = "cm/s2", EditCondition = "bOverrideGravity"))
	FDetentFix128 Gravity = DetentFixed(980);

	/** Its handle in the current world, for the nodes that work in metres and radians. Do not keep it beyond this tick.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Character")
	FDetentCharacter GetCharacterHandle() const;

	/** Holds until the next call. Movement is on the world's axes, and a length of 1 is full speed. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character")
	bool SetMovementInput(const FDetentVec3& Movement, bool bJump, bool bCrouch);

	/** Moves it at once by so many cm, sliding along what is in its way. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character")
	bool Move(const FDetentVec3& Displacement);

	/** Sets its velocity, in cm/s. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character")
	bool Launch(const FDetentVec3& Velocity);

	/** Puts its feet at a point of the world, in cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character")
	bool Teleport(const FDetentVec3& FeetLocation);

	/** Stands it upright, facing so many degrees from X towards Y. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Character")
	bool SetYaw(FDetentFix128 Yaw);

	/** Where the simulation has its feet, in cm. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character")
	FDetentVec3 GetFeetLocation() const;

	/** In cm/s. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character")
	FDetentVec3 GetCharacterVelocity() const;

	/** Whether it stands on something that it can walk on. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character")
	bool IsOnGround() const;

	/** It stays crouched while there is no room to stand. */
	UFUNCTION(BlueprintPure, Category = "Detent|Character")
	bool IsCrouching() const;

#if WITH_EDITOR
	void Describe(FDetentBakeContext& Context) override;
#endif

protected:
	FTransform FromBodyPose(const FTransform& BodyPose) const override;
};
