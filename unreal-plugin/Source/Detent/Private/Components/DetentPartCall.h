#pragma once

#include "Blueprint/DetentNodeCall.h"
#include "Components/DetentAuthoredComponent.h"
#include "CoreMinimal.h"
#include "Logic/Baking/DetentUnitScale.h"

enum class EDetentPartAccess : uint8
{
	Read,
	Change,
};

/**
 * One call of a component's function: it finds the component's part in the current world, and converts Unreal's units
 * in fixed point. The first thing that goes wrong is logged, and nothing reaches the world after that.
 */
template <typename THandle>
class TDetentPartCall
{
public:
	using EQuantity = DetentUnitScale::EQuantity;

	TDetentPartCall(const TCHAR* Name, const UDetentComponent* Component, EDetentPartAccess Access)
		: Call(Name, Component)
	{
		const TDetentResolved<THandle> Found = Access == EDetentPartAccess::Change
			? Component->ResolveToChange<THandle>(Call)
			: Component->ResolveToRead<THandle>(Call);
		World = Found.World;
		Handle = Found.Handle;
	}

	/** Calls a function of the C API that starts with the world and the part. */
	template <typename TFunction, typename... TArguments>
	bool Run(TFunction Function, TArguments... Arguments)
	{
		return Call.IsSound() && Call.Accept(Function(World, Handle, Arguments...));
	}

	/** Gives what a function writes to its last argument, or zeros. */
	template <typename TValue>
	TValue Get(DetentStatus (*Function)(DetentWorld, THandle, TValue*))
	{
		TValue Value = {};
		Run(Function, &Value);
		return Value;
	}

	template <typename TValue>
	TValue Get(DetentStatus (*Function)(DetentWorld, THandle, TValue*, size_t))
	{
		TValue Value = {};
		Run(Function, &Value, sizeof Value);
		return Value;
	}

	template <typename TValue>
	auto ToSimulation(const TValue& Value, EQuantity Quantity)
	{
		auto Native = Value.ToNative();
		if (Call.IsSound())
		{
			Call.Accept(DetentUnitScale::ToSimulation(Quantity, Native, &Native));
		}
		return Native;
	}

	FDetentFix128 ToUnreal(DetentFix128 Value, EQuantity Quantity) { return FDetentFix128(Scaled(Value, Quantity)); }
	FDetentVec3 ToUnreal(const DetentVec3& Value, EQuantity Quantity) { return FDetentVec3(Scaled(Value, Quantity)); }

	/** For a function that takes one vector. */
	bool SetVector(DetentStatus (*Function)(DetentWorld, THandle, const DetentVec3*), const FDetentVec3& Vector,
		EQuantity Quantity)
	{
		const DetentVec3 Native = ToSimulation(Vector, Quantity);
		return Run(Function, &Native);
	}

	FDetentNodeCall Call;
	DetentWorld World = {};
	THandle Handle = {};

private:
	template <typename TNative>
	TNative Scaled(const TNative& Value, EQuantity Quantity)
	{
		TNative Result = {};
		if (Call.IsSound())
		{
			Call.Accept(DetentUnitScale::ToUnreal(Quantity, Value, &Result));
		}
		return Result;
	}
};

template <typename THandle>
TDetentPartCall<THandle> DetentRead(const TCHAR* Name, const UDetentComponent* Component)
{
	return {Name, Component, EDetentPartAccess::Read};
}

template <typename THandle>
TDetentPartCall<THandle> DetentChange(const TCHAR* Name, const UDetentComponent* Component)
{
	return {Name, Component, EDetentPartAccess::Change};
}
