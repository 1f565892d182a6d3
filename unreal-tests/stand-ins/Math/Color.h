#pragma once

#include "CoreTypes.h"

struct FColor
{
	FColor() = default;
	constexpr FColor(uint8 InR, uint8 InG, uint8 InB, uint8 InA = 255) : B(InB), G(InG), R(InR), A(InA) {}

	bool operator==(const FColor& Other) const = default;

	static const FColor White, Red, Green, Blue, Yellow, Cyan, Orange;

	uint8 B, G, R, A;
};

inline const FColor FColor::White(255, 255, 255);
inline const FColor FColor::Red(255, 0, 0);
inline const FColor FColor::Green(0, 255, 0);
inline const FColor FColor::Blue(0, 0, 255);
inline const FColor FColor::Yellow(255, 255, 0);
inline const FColor FColor::Cyan(0, 255, 255);
inline const FColor FColor::Orange(243, 156, 18);

struct FLinearColor
{
	FLinearColor() = default;
	constexpr FLinearColor(float InR, float InG, float InB, float InA = 1) : R(InR), G(InG), B(InB), A(InA) {}
	FLinearColor(const FColor& Color);

	float R, G, B, A;
};
