#pragma once

#include "Subsystems/WorldSubsystem.h"

class FSubsystemCollectionBase
{
public:
	USubsystem* InitializeDependency(TSubclassOf<USubsystem> SubsystemClass);

	template <typename T>
	T* InitializeDependency()
	{
		return Cast<T>(InitializeDependency(T::StaticClass()));
	}

private:
	friend class UWorld;

	USubsystem* Find(const UClass* SubsystemClass) const;

	UObject* Outer = nullptr;
	TArray<USubsystem*> Subsystems;
};
