#include "Math/Transform.h"

#include "Math/Color.h"

FRotator::FRotator(const FQuat& Quat)
{
	const FVector Forward = Quat.GetAxisX();
	const FVector Right = Quat.GetAxisY();
	const bool bIsVertical = FMath::Abs(Forward.Z) > 0.999999;
	Pitch = FMath::RadiansToDegrees(std::atan2(Forward.Z, std::hypot(Forward.X, Forward.Y)));
	Yaw = FMath::RadiansToDegrees(bIsVertical ? std::atan2(-Right.X, Right.Y) : std::atan2(Forward.Y, Forward.X));
	Roll = bIsVertical ? 0 : FMath::RadiansToDegrees(std::atan2(-Right.Z, Quat.GetAxisZ().Z));
}

FQuat FRotator::Quaternion() const
{
	return FQuat(FVector::ZAxisVector, FMath::DegreesToRadians(Yaw)) *
		FQuat(FVector::YAxisVector, FMath::DegreesToRadians(-Pitch)) *
		FQuat(FVector::XAxisVector, FMath::DegreesToRadians(-Roll));
}

FVector FRotator::Vector() const
{
	return Quaternion().GetAxisX();
}

FVector FRotator::RotateVector(const FVector& V) const
{
	return Quaternion() * V;
}

FQuat::FQuat(FVector Axis, double AngleRad)
{
	const FVector V = Axis * std::sin(AngleRad / 2);
	*this = {V.X, V.Y, V.Z, std::cos(AngleRad / 2)};
}

FQuat::FQuat(const FRotator& Rotator) : FQuat(Rotator.Quaternion()) {}

FQuat FQuat::FindBetweenNormals(const FVector& Normal1, const FVector& Normal2)
{
	const double Real = 1 + FVector::DotProduct(Normal1, Normal2);
	const FVector Across = FMath::Abs(Normal1.X) > FMath::Abs(Normal1.Y) ? FVector::YAxisVector : FVector::XAxisVector;
	const FVector Axis = FVector::CrossProduct(Normal1, Real < 1e-6 ? Across : Normal2);
	return FQuat(Axis.X, Axis.Y, Axis.Z, Real).GetNormalized();
}

FQuat FQuat::operator*(const FQuat& Q) const
{
	const FVector A(X, Y, Z);
	const FVector B(Q.X, Q.Y, Q.Z);
	const FVector V = B * W + A * Q.W + FVector::CrossProduct(A, B);
	return {V.X, V.Y, V.Z, W * Q.W - FVector::DotProduct(A, B)};
}

bool FQuat::Equals(const FQuat& Q, double Tolerance) const
{
	const double Sign = X * Q.X + Y * Q.Y + Z * Q.Z + W * Q.W < 0 ? -1 : 1;
	return FVector(X, Y, Z).Equals(FVector(Q.X, Q.Y, Q.Z) * Sign, Tolerance) && FMath::Abs(W - Q.W * Sign) <= Tolerance;
}

FVector FQuat::RotateVector(FVector V) const
{
	const FVector Axis(X, Y, Z);
	const FVector Twice = FVector::CrossProduct(Axis, V) * 2;
	return V + Twice * W + FVector::CrossProduct(Axis, Twice);
}

FQuat FQuat::GetNormalized() const
{
	const double Size = std::sqrt(X * X + Y * Y + Z * Z + W * W);
	return Size < 1e-4 ? Identity : FQuat(X / Size, Y / Size, Z / Size, W / Size);
}

FTransform::FTransform(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale3D)
	: Rotation(InRotation), Translation(InTranslation), Scale3D(InScale3D)
{
}

FTransform::FTransform(const FRotator& InRotation, const FVector& InTranslation, const FVector& InScale3D)
	: FTransform(InRotation.Quaternion(), InTranslation, InScale3D)
{
}

/** The rotation that takes X and Y to two perpendicular unit vectors. */
static FQuat TurnAxesTo(const FVector& AxisX, const FVector& AxisY)
{
	const FQuat Swing = FQuat::FindBetweenNormals(FVector::XAxisVector, AxisX);
	const double Twist =
		std::atan2(FVector::DotProduct(AxisY, Swing.GetAxisZ()), FVector::DotProduct(AxisY, Swing.GetAxisY()));
	return Swing * FQuat(FVector::XAxisVector, Twist);
}

FTransform FTransform::operator*(const FTransform& Other) const
{
	// In a mirror the engine multiplies matrices, and takes the product's axes with the signs of the product's scale.
	const auto Sign = [](double Value) { return Value < 0 ? -1.0 : 1.0; };
	const FVector Signs(Sign(Other.Scale3D.X), Sign(Other.Scale3D.Y), Sign(Other.Scale3D.Z));
	const FQuat Turn = Signs == FVector(1)
		? Rotation
		: TurnAxesTo(Rotation.GetAxisX() * Signs * Signs.X, Rotation.GetAxisY() * Signs * Signs.Y);
	return {Other.Rotation * Turn, Other.TransformPosition(Translation), Scale3D * Other.Scale3D};
}

FTransform FTransform::GetRelativeTransform(const FTransform& Other) const
{
	return {Other.Rotation.Inverse() * Rotation, Other.InverseTransformPosition(Translation), Scale3D / Other.Scale3D};
}

bool FTransform::Equals(const FTransform& Other, double Tolerance) const
{
	return Rotation.Equals(Other.Rotation, Tolerance) && Translation.Equals(Other.Translation, Tolerance) &&
		Scale3D.Equals(Other.Scale3D, Tolerance);
}

FLinearColor::FLinearColor(const FColor& Color)
{
	const auto Decode = [](uint8 Channel) { return std::pow(static_cast<float>(Channel) / 255, 2.2F); };
	*this = {Decode(Color.R), Decode(Color.G), Decode(Color.B), static_cast<float>(Color.A) / 255};
}
