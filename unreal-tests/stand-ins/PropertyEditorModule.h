#pragma once

#include "IPropertyTypeCustomization.h"
#include "Modules/ModuleManager.h"

struct FOnGetPropertyTypeCustomizationInstance
{
	template <typename TFunctor>
	static FOnGetPropertyTypeCustomizationInstance CreateLambda(TFunctor Functor)
	{
		return {Functor};
	}

	TFunction<TSharedRef<IPropertyTypeCustomization>()> Execute;
};

class FPropertyEditorModule : public IModuleInterface
{
public:
	/** A struct is named without its F. */
	void RegisterCustomPropertyTypeLayout(
		FName PropertyTypeName, const FOnGetPropertyTypeCustomizationInstance& Delegate)
	{
		StandInLayouts.Add(PropertyTypeName, Delegate);
	}

	void UnregisterCustomPropertyTypeLayout(FName PropertyTypeName) { StandInLayouts.Remove(PropertyTypeName); }

	TMap<FName, FOnGetPropertyTypeCustomizationInstance> StandInLayouts;
};
