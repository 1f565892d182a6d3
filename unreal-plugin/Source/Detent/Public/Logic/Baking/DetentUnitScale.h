// The one place where Unreal's units (cm, degrees) and the simulation's (m, radians) convert. Both use kg and s.
#pragma once

#include <cstdint>
#include <initializer_list>

#include <detent.h>

namespace DetentUnitScale
{

constexpr int64_t CentimetresPerMetre = 100;

/** What a number measures. Each comment gives Unreal's unit. */
enum class EQuantity : uint8_t
{
	/** The same on both sides: a ratio, a mass, a time, or a linear spring's kg/s² and kg/s. */
	Plain,
	/** cm. Also a speed and an acceleration. */
	Length,
	/** Degrees. Also an angular speed. */
	Angle,
	/** kg·cm/s². Also an impulse. */
	Force,
	/** kg·cm²/s². Also an angular impulse, and an angular spring's stiffness and damping for each radian. */
	Torque,
	/** kg·cm². */
	Inertia,
	/** g/cm³, as in a physical material. */
	Density,
	/** 1/cm, or kg/cm: the factor of a drag that goes with the square of the speed. */
	PerLength,
	/** Revolutions a minute. */
	EngineSpeed,
};

/** Unreal's number, times Multiplier over Divisor, is the simulation's once degrees have become radians. */
struct FScale
{
	int64_t Multiplier = 1;
	int64_t Divisor = 1;
	/** 1 turns degrees into radians, and -1 turns them back. */
	int AnglePower = 0;
};

constexpr FScale GetScale(EQuantity Quantity)
{
	constexpr int64_t GramsPerKilogram = 1000;
	constexpr int64_t DegreesPerSecondPerRpm = 360 / 60;
	constexpr int64_t Area = CentimetresPerMetre * CentimetresPerMetre;
	switch (Quantity)
	{
	case EQuantity::Length:
	case EQuantity::Force:
		return {1, CentimetresPerMetre, 0};
	case EQuantity::Angle:
		return {1, 1, 1};
	case EQuantity::Torque:
	case EQuantity::Inertia:
		return {1, Area, 0};
	case EQuantity::Density:
		return {Area * CentimetresPerMetre / GramsPerKilogram, 1, 0};
	case EQuantity::PerLength:
		return {CentimetresPerMetre, 1, 0};
	case EQuantity::EngineSpeed:
		return {DegreesPerSecondPerRpm, 1, 1};
	case EQuantity::Plain:
		break;
	}
	return {};
}

/** It fails, and leaves Out alone, only if the result is too large. */
inline DetentStatus Apply(const FScale& Scale, DetentFix128 Value, DetentFix128* Out)
{
	DetentStatus Status = detent_fix128_mul(Value, {Scale.Multiplier, 0}, &Value);
	if (Status == DETENT_STATUS_OK && Scale.AnglePower != 0)
	{
		Status = (Scale.AnglePower > 0 ? detent_fix128_to_radians : detent_fix128_to_degrees)(Value, &Value);
	}
	return Status == DETENT_STATUS_OK ? detent_fix128_div(Value, {Scale.Divisor, 0}, Out) : Status;
}

inline DetentStatus Apply(const FScale& Scale, DetentVec3 Value, DetentVec3* Out)
{
	for (DetentFix128* Coordinate : {&Value.x, &Value.y, &Value.z})
	{
		if (const DetentStatus Status = Apply(Scale, *Coordinate, Coordinate); Status != DETENT_STATUS_OK)
		{
			return Status;
		}
	}
	*Out = Value;
	return DETENT_STATUS_OK;
}

/** Converts a DetentFix128 or a DetentVec3, with the same bits on every machine. */
template <typename T>
DetentStatus ToSimulation(EQuantity Quantity, const T& Value, T* Out)
{
	return Apply(GetScale(Quantity), Value, Out);
}

/** The inverse of ToSimulation. */
template <typename T>
DetentStatus ToUnreal(EQuantity Quantity, const T& Value, T* Out)
{
	const FScale Scale = GetScale(Quantity);
	return Apply({Scale.Divisor, Scale.Multiplier, -Scale.AnglePower}, Value, Out);
}

/** Converts for drawing. Nothing that a tick reads may come from it. */
constexpr double ToUnreal(EQuantity Quantity, double Value)
{
	constexpr double DegreesPerRadian = 57.29577951308232;
	const FScale Scale = GetScale(Quantity);
	const double Scaled = Value * static_cast<double>(Scale.Divisor) / static_cast<double>(Scale.Multiplier);
	return Scale.AnglePower == 0 ? Scaled : Scaled * DegreesPerRadian;
}

} // namespace DetentUnitScale
