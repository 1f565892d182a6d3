#pragma once

#include "Widgets/SWidget.h"

class STextBlock : public SWidget
{
public:
	struct FArguments
	{
		STAND_IN_WIDGET_ARGUMENT(Font, StandInFont, FSlateFontInfo);
		STAND_IN_WIDGET_ARGUMENT(Text, StandInText, FText);
	};

	FArguments StandInArguments;
};
