#pragma once

#include "Components/DetentAuthoredComponent.h"
#include "CoreMinimal.h"

#include "DetentBodyComponent.generated.h"

namespace DetentBaking
{
struct FBodyPart;
} // namespace DetentBaking

/** A rigid body. The colliders that are attached to it, at any depth, are its shape. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentBodyComponent : public UDetentMovingComponent
{
	GENERATED_BODY()

public:
	/** A dynamic body is simulated, a static one stays put, and a kinematic one keeps its velocity whatever it hits. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	EDetentBodyType BodyType = EDetentBodyType::Dynamic;

	/** Without this, its colliders' volumes and densities give its mass. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	bool bOverrideMass = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics",
		meta = (DetentUnit = "kg", EditCondition = "bOverrideMass"))
	FDetentFix128 Mass = DetentFixed(100);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	bool bOverrideCenterOfMass = false;

	/** On its own axes. It is scaled with the component. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics",
		meta = (DetentUnit = "cm", EditCondition = "bOverrideCenterOfMass"))
	FDetentVec3 CenterOfMass;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics", meta = (EditCondition = "bOverrideMass"))
	bool bOverrideInertia = false;

	/** About its own X, Y and Z, through the centre of mass. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics",
		meta = (DetentUnit = "kg cm2", EditCondition = "bOverrideMass && bOverrideInertia"))
	FDetentVec3 Inertia = DetentFixedVector(100000, 100000, 100000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics", meta = (DetentUnit = "1/s"))
	FDetentFix128 LinearDamping;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics", meta = (DetentUnit = "1/s"))
	FDetentFix128 AngularDamping;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	FDetentFix128 GravityScale = DetentFixed(1);

	/** On the world's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics", meta = (DetentUnit = "cm/s"))
	FDetentVec3 InitialLinearVelocity;

	/** About the world's axes. A positive Z gains yaw. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics", meta = (DetentUnit = "deg/s"))
	FDetentVec3 InitialAngularVelocity;

	/** The world's axes that it cannot move along or turn about. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics",
		meta = (Bitmask, BitmaskEnum = "/Script/Detent.EDetentAxisLocks"))
	int32 LockedAxes = 0;

	/** Whether it precesses and tumbles as it spins. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	bool bGyroscopic = true;

	/** Whether it is also swept against moving bodies. Every fast body is swept against static ones. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	bool bUseCCD = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	bool bStartAwake = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	bool bCanSleep = true;

	/** Bodies that it passes through. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Physics")
	TArray<FDetentBodyReference> IgnoredBodies;

	/** Its handle in the current world, for the nodes that work in metres and radians. Do not keep it beyond this tick.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Body")
	FDetentBody GetBodyHandle() const;

	/** Pushes its centre of mass for this tick, in kg cm/s2. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool AddForce(const FDetentVec3& Force);

	/** Pushes at a point of the world for this tick, in kg cm/s2. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool AddForceAtLocation(const FDetentVec3& Force, const FDetentVec3& Location);

	/** Turns it for this tick, in kg cm2/s2. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool AddTorque(const FDetentVec3& Torque);

	/** Strikes its centre of mass, in kg cm/s. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool AddImpulse(const FDetentVec3& Impulse);

	/** Strikes at a point of the world, in kg cm/s. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool AddImpulseAtLocation(const FDetentVec3& Impulse, const FDetentVec3& Location);

	/** Spins it at once, in kg cm2/s. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool AddAngularImpulse(const FDetentVec3& Impulse);

	/** Of its centre of mass, in cm/s. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body")
	FDetentVec3 GetLinearVelocity() const;

	/** Of its centre of mass, in cm/s. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool SetLinearVelocity(const FDetentVec3& Velocity);

	/** About the world's axes, in degrees a second. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body")
	FDetentVec3 GetAngularVelocity() const;

	/** About the world's axes, in degrees a second. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool SetAngularVelocity(const FDetentVec3& Velocity);

	/** Where the simulation has it, in cm. A tick must read this, and not the component's smoothed transform. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body")
	FDetentVec3 GetBodyLocation() const;

	/** How the simulation has it turned. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body")
	FDetentQuat GetBodyRotation() const;

	/** Puts it somewhere at once, in cm. Its velocities stay. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool Teleport(const FDetentVec3& Location, const FDetentQuat& Rotation);

	/** Gives a kinematic body the velocities that take it there in this tick, pushing what is in its way. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool MoveKinematic(const FDetentVec3& Location, const FDetentQuat& Rotation);

	/** In kg. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body")
	FDetentFix128 GetMass() const;

	/** Whether it is being simulated. */
	UFUNCTION(BlueprintPure, Category = "Detent|Body")
	bool IsAwake() const;

	/** Wakes it, with all that it touches. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool WakeUp();

	/** Stops it, and puts it to sleep. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Body")
	bool PutToSleep();

protected:
	bool CanMoveInPlay() const override { return BodyType != EDetentBodyType::Static; }

#if WITH_EDITOR
public:
	void Describe(FDetentBakeContext& Context) override;

private:
	void DescribeMass(DetentBaking::FBodyPart& Part) const;
	void DescribeMotion(DetentBaking::FJsonFields& Fields) const;
#endif
};
