#pragma once

#include "CoreMinimal.h"

struct FSlateFontInfo
{
};

/** Widgets only keep their arguments, for a test to read and to call. */
class SWidget
{
public:
	virtual ~SWidget() = default;
};

namespace StandIn
{
template <typename TWidget>
struct TWidgetMaker
{
	TSharedRef<TWidget> operator<<=(const typename TWidget::FArguments& Arguments) const
	{
		TSharedRef<TWidget> Widget = MakeShared<TWidget>();
		Widget->StandInArguments = Arguments;
		return Widget;
	}
};
} // namespace StandIn

#define SNew(Widget) StandIn::TWidgetMaker<Widget>() <<= Widget::FArguments()

/** Declares an argument's setter, and the member that keeps it. */
#define STAND_IN_WIDGET_ARGUMENT(Setter, Member, ...) \
	FArguments& Setter(const __VA_ARGS__& Value) \
	{ \
		Member = Value; \
		return *this; \
	} \
	__VA_ARGS__ Member {}
