#pragma once

#include "Components/DetentAuthoredComponent.h"
#include "Components/DetentJointSettings.h"
#include "CoreMinimal.h"

#include "DetentJointComponents.generated.h"

namespace DetentBaking
{
struct FJointPart;
} // namespace DetentBaking

/** Joins two bodies where the component is. Angles and travel are those of Body against Connected Body. */
UCLASS(Abstract)
class DETENT_API UDetentJointComponent : public UDetentAuthoredComponent
{
	GENERATED_BODY()

public:
	/** If nothing is set, it is the body that the joint is attached to. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentBodyReference Body;

	/** If nothing is set, it is the world. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentBodyReference ConnectedBody;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bStartEnabled = true;

	/** Whether the two bodies pass through each other. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bDisableCollision = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bLinearBreakable = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint",
		meta = (DetentUnit = "kg cm/s2", EditCondition = "bLinearBreakable"))
	FDetentFix128 LinearBreakThreshold = DetentFixed(1000000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bAngularBreakable = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint",
		meta = (DetentUnit = "kg cm2/s2", EditCondition = "bAngularBreakable"))
	FDetentFix128 AngularBreakThreshold = DetentFixed(100000000);

	/** Its handle in the current world, for the nodes that work in metres and radians. Do not keep it beyond this tick.
	 */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint")
	FDetentJoint GetJointHandle() const;

	/** Whether it acts. A joint that has broken does not. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint")
	bool IsJointEnabled() const;

	/** Breaks it, or mends it. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint")
	bool SetJointEnabled(bool bEnabled);

	/** Its mean force over the last tick, in kg cm/s2. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint")
	FDetentVec3 GetJointForce() const;

	/** Its mean torque over the last tick, in kg cm2/s2. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint")
	FDetentVec3 GetJointTorque() const;

#if WITH_EDITOR
	void Describe(FDetentBakeContext& Context) override;

protected:
	/** Sets its type and what belongs to that. The part starts with both anchors at the component, and its X as the
	 * axis. */
	virtual void DescribeJoint(DetentBaking::FJointPart& /*Part*/) const {}
#endif
};

/** A joint with one free axis or length, which limits can bound and a motor can drive. */
UCLASS(Abstract)
class DETENT_API UDetentDrivenJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentLimitSettings Limits;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentMotorSettings Motor;

	/** Its angle in degrees, with its whole turns; or its travel or its length in cm. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint")
	FDetentFix128 GetJointPosition() const;

	/** In degrees a second, or cm/s. */
	UFUNCTION(BlueprintPure, Category = "Detent|Joint")
	FDetentFix128 GetJointSpeed() const;

	/** Keeps up a speed in degrees a second or cm/s, with at most a torque or a force. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint")
	bool SetMotorVelocity(FDetentFix128 Velocity, FDetentFix128 MaxForce);

	/** Pulls to an angle or a length, as a critically damped spring of so many hertz does. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint")
	bool SetMotorPosition(FDetentFix128 Position, FDetentFix128 Frequency, FDetentFix128 MaxForce);

	/** Lets it move freely. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint")
	bool StopMotor();

	/** Gives it hard limits, in degrees or cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint")
	bool SetLimits(FDetentFix128 Low, FDetentFix128 High);

	virtual FDetentAxisUnits GetUnits() const { return DetentLinearUnits; }

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** A weld. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentFixedJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** The bodies turn freely about the component's location. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentBallJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAngularDriveSettings AngularDrive;

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentHingeJointComponent : public UDetentDrivenJointComponent
{
	GENERATED_BODY()

public:
	/** On the component's axes. A positive angle about Z is a positive yaw. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentVec3 Axis = DetentFixedVector(0, 0, 1);

	FDetentAxisUnits GetUnits() const override { return DetentAngularUnits; }

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentSliderJointComponent : public UDetentDrivenJointComponent
{
	GENERATED_BODY()

public:
	/** On the component's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentVec3 Axis = DetentFixedVector(1, 0, 0);

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** A rod from the component's location to its other end. With limits it is a rope, and with a motor a winch. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentDistanceJointComponent : public UDetentDrivenJointComponent
{
	GENERATED_BODY()

public:
	UDetentDistanceJointComponent();

	/** Where it holds the connected body, in the component's frame. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint", meta = (DetentUnit = "cm"))
	FDetentVec3 ConnectedAnchor = DetentFixedVector(0, 0, 100);

	/** Without this, its length is as it stands. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bOverrideLength = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint",
		meta = (DetentUnit = "cm", EditCondition = "bOverrideLength"))
	FDetentFix128 Length = DetentFixed(100);

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
	void DescribeSpan(DetentBaking::FJointPart& Part) const;
#endif
};

/** A spring that pulls its ends to its length apart. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentSpringJointComponent : public UDetentDistanceJointComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentSpringSettings Spring;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bLimitForce = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint",
		meta = (DetentUnit = "kg cm/s2", EditCondition = "bLimitForce"))
	FDetentFix128 MaxForce = DetentFixed(100000);

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** A shoulder: it swings within a cone around the component's X, and twists about that. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentConeTwistJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	UDetentConeTwistJointComponent();

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentSwingSettings SwingLimits;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentLimitSettings TwistLimits;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAngularDriveSettings AngularDrive;

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** Each of the component's axes is free, locked, limited or driven, both along it and about it. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentSixAxisJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	UDetentSixAxisJointComponent();

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAxisSettings LinearX;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAxisSettings LinearY;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAxisSettings LinearZ;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAxisSettings AngularX;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAxisSettings AngularY;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAxisSettings AngularZ;

	/** It cannot stand beside locks or limits on Angular Y and Z. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentSwingSettings SwingLimits;

	/** It cannot stand beside motors on the angular axes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAngularDriveSettings AngularDrive;

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** A rope from each body up to a wheel that is fixed in the world. Its points are in the component's frame. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentPulleyJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	UDetentPulleyJointComponent();

	/** Where the rope from the component's location goes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint", meta = (DetentUnit = "cm"))
	FDetentVec3 Wheel = DetentFixedVector(0, 0, 200);

	/** Where the other rope holds the connected body. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint", meta = (DetentUnit = "cm"))
	FDetentVec3 ConnectedAnchor = DetentFixedVector(0, 200, 0);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint", meta = (DetentUnit = "cm"))
	FDetentVec3 ConnectedWheel = DetentFixedVector(0, 200, 200);

	/** The connected body's rope, plus this times the body's, is at most the length. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentFix128 Ratio = DetentFixed(1);

	/** Without this, it starts taut. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bOverrideLength = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint",
		meta = (DetentUnit = "cm", EditCondition = "bOverrideLength"))
	FDetentFix128 Length = DetentFixed(400);

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** Ties the turns of two wheels together. Put it at the centre of its body's wheel, and hold each wheel with a hinge.
 */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentGearJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	/** On the component's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentVec3 Axis = DetentFixedVector(0, 0, 1);

	/** The centre of the connected wheel, in the component's frame. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint", meta = (DetentUnit = "cm"))
	FDetentVec3 ConnectedAnchor = DetentFixedVector(0, 100, 0);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentVec3 ConnectedAxis = DetentFixedVector(0, 0, 1);

	/** The body turns this many times as far as the connected body. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentFix128 Ratio = DetentFixed(-1);

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** The body is a rack, which the connected body's turning moves. Hold the two with a slider and a hinge. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentRackAndPinionJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	/** Along the rack, on the component's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentVec3 Axis = DetentFixedVector(1, 0, 0);

	/** The centre of the pinion, in the component's frame. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint", meta = (DetentUnit = "cm"))
	FDetentVec3 ConnectedAnchor = DetentFixedVector(0, 50, 0);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentVec3 ConnectedAxis = DetentFixedVector(0, 0, 1);

	/** The rack's travel for each radian of the pinion. A negative one reverses it. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint", meta = (DetentUnit = "cm"))
	FDetentFix128 PinionRadius = DetentFixed(50);

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};

/** A physics handle: a spring that drags its body to a target. */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent))
class DETENT_API UDetentMouseJointComponent : public UDetentJointComponent
{
	GENERATED_BODY()

public:
	UDetentMouseJointComponent();

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentSpringSettings Spring;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	bool bLimitForce = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint",
		meta = (DetentUnit = "kg cm/s2", EditCondition = "bLimitForce"))
	FDetentFix128 MaxForce = DetentFixed(100000);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Joint")
	FDetentAngularDriveSettings AngularDrive;

	/** Moves the target to a point of the world, in cm. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Joint")
	bool SetTargetLocation(const FDetentVec3& Location);

#if WITH_EDITOR
protected:
	void DescribeJoint(DetentBaking::FJointPart& Part) const override;
#endif
};
