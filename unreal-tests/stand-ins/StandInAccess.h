// The stand-ins' inner workings, for generated code and the harness. The engine has no such header.

#pragma once

#include "Templates/SubclassOf.h"
#include "UObject/UnrealType.h"

namespace StandIn
{
template <typename T>
constexpr bool bIsArray = false;
template <typename T>
inline constexpr bool bIsArray<TArray<T>> = true;

template <typename T>
constexpr bool bIsObjectPointer = std::is_pointer_v<T>;
template <typename T>
inline constexpr bool bIsObjectPointer<TObjectPtr<T>> = true;

template <typename T, typename... TChoices>
constexpr bool bIsOneOf = (std::is_same_v<T, TChoices> || ...);

struct FAccess
{
	/** A property for a value of a C++ type. It lasts as long as the program. */
	template <typename T>
	static FProperty* MakeProperty()
	{
		using TValue = std::remove_extent_t<T>;
		FProperty* Property = MakeKind<TValue>();
		Property->ArrayDim = std::is_array_v<T> ? static_cast<int32>(std::extent_v<T>) : 1;
		Property->ValueSize = sizeof(TValue); // NOLINT(bugprone-sizeof-expression): it may be a pointer.
		Property->Assign = [](void* Dest, const void* Src)
		{ *static_cast<TValue*>(Dest) = *static_cast<const TValue*>(Src); };
		return Property;
	}

	static void AddProperty(UStruct* Owner, FProperty* Property, FName Name, SIZE_T Offset, EPropertyFlags Flags);
	static UScriptStruct* MakeStruct(FName Name, SIZE_T Size, UScriptStruct* Super);
	static UClass* MakeClass(FName Name, SIZE_T Size, UClass* Super, UObject* (*Construct)(), EClassFlags Flags);
	static TArray<UClass* (*)()>& GetClasses();

	/** Memory for an object, which the engine zeroes before the constructor runs. */
	static void* Allocate(SIZE_T Size);

	template <typename T>
	static UObject* Construct()
	{
		if constexpr (requires { new T(FObjectInitializer::Get()); })
		{
			return new (Allocate(sizeof(T))) T(FObjectInitializer::Get());
		}
		else
		{
			return new (Allocate(sizeof(T))) T();
		}
	}

	/** Gives a struct the means to make, copy and free its values. */
	template <typename T>
	static void AddLifeCycle(UScriptStruct* Struct)
	{
		Struct->StandInCopy = [](void* Dest, const void* Src) { *static_cast<T*>(Dest) = *static_cast<const T*>(Src); };
		Struct->StandInCreate = []() -> void* { return new T(); };
		Struct->StandInDelete = [](void* Value) { delete static_cast<T*>(Value); };
	}

	static TArray<UObject*> GetObjects();
	/** Frees every object but the classes, as quitting does. */
	static void DestroyObjects();
	static void PreSave(UObject* Object, bool bIsCooking);

private:
	template <typename T>
	static FProperty* MakeKind()
	{
		if constexpr (std::is_same_v<T, bool>)
		{
			return new FBoolProperty;
		}
		else if constexpr (std::is_arithmetic_v<T>)
		{
			return MakeNumberKind<T>();
		}
		else if constexpr (std::is_enum_v<T>)
		{
			auto* Enum = new FEnumProperty;
			Enum->UnderlyingProp = CastField<FNumericProperty>(MakeProperty<std::underlying_type_t<T>>());
			return Enum;
		}
		else if constexpr (bIsArray<T>)
		{
			auto* Array = new FArrayProperty;
			Array->Inner = MakeProperty<typename T::ElementType>();
			Array->SetNum = [](void* Elements, int32 Count) { static_cast<T*>(Elements)->SetNum(Count); };
			return Array;
		}
		else if constexpr (requires { T::StaticStruct(); })
		{
			return MakeStructKind(T::StaticStruct());
		}
		else if constexpr (bIsOneOf<T, FVector, FVector2D, FQuat, FRotator, FGuid, FColor>)
		{
			return MakeStructKind(TBaseStructure<T>::Get());
		}
		else if constexpr (requires(T Delegate) { Delegate.IsBound(); })
		{
			return new FMulticastDelegateProperty;
		}
		else
		{
			return bIsObjectPointer<T>		 ? new FObjectProperty
				: std::is_same_v<T, FString> ? new FStrProperty
				: std::is_same_v<T, FName>	 ? new FNameProperty
											 : new FProperty;
		}
	}

	template <typename T>
	static FProperty* MakeNumberKind()
	{
		FNumericProperty* Number = std::is_same_v<T, uint8> ? new FByteProperty
			: std::is_same_v<T, int32>						? new FIntProperty
			: std::is_same_v<T, int64>						? new FInt64Property
			: std::is_same_v<T, float>						? new FFloatProperty
			: std::is_same_v<T, double>						? new FDoubleProperty
															: new FNumericProperty;
		Number->bIsFloatingPoint = std::is_floating_point_v<T>;
		return Number;
	}

	static FProperty* MakeStructKind(UScriptStruct* Struct);
};

/** What overrides a Blueprint event. It gets the address of each argument, and then of the result. */
using FEventGraph = TFunction<void(void** Arguments)>;

void SetEventGraph(const UObject* Object, FName Event, const FEventGraph& Graph);

/** Runs an event's graph, if the object has one. */
bool RunEventGraph(const UObject* Object, FName Event, std::initializer_list<const void*> Arguments);
} // namespace StandIn
