#pragma once

#include "CoreMinimal.h"
#include "IPropertyTypeCustomization.h"

/** Shows a fixed-point number, or each member of a vector or a quaternion, as a decimal with its unit. */
class FDetentNumberCustomization : public IPropertyTypeCustomization
{
public:
	/** Without members, the struct is itself a number. */
	explicit FDetentNumberCustomization(TArray<FName> InMembers) : Members(MoveTemp(InMembers)) {}

	void CustomizeHeader(
		TSharedRef<IPropertyHandle> Handle, FDetailWidgetRow& Row, IPropertyTypeCustomizationUtils& Utils) override;

	void CustomizeChildren(TSharedRef<IPropertyHandle> /*Handle*/, IDetailChildrenBuilder& /*Builder*/,
		IPropertyTypeCustomizationUtils& /*Utils*/) override
	{
	}

private:
	TArray<FName> Members;
};
